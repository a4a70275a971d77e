#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <zlib.h>

#include "console.h"
#include "options.h"

static int descriptor = STDOUT_FILENO;
static gzFile compressed;
static bool replaces_gzip;
static bool on_terminal;
static char target[PATH_MAX];    /* the file to replace, past any symbolic links */
static char temporary[PATH_MAX]; /* the file being written beside it */
static volatile sig_atomic_t has_temporary;

static const char *output_path(void) {
    const char *path = common.output.text;
    return path && strcmp(path, "-") != 0 && strcmp(path, "/dev/stdout") != 0 ? path : NULL;
}

static bool describe_output(struct stat *file) {
    return (output_path() ? stat(output_path(), file) : fstat(STDOUT_FILENO, file)) == 0;
}

bool output_is(const struct stat *file) {
    struct stat output;
    return S_ISREG(file->st_mode) && describe_output(&output) && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool output_replaces(void) {
    const char *path = output_path();
    /* These name a descriptor that is open already, whatever file may be behind it. */
    if (!path || starts_with(path, "/dev/fd/") || starts_with(path, "/dev/std") ||
        starts_with(path, "/proc/self/fd/"))
        return false;
    struct stat file;
    return !describe_output(&file) || S_ISREG(file.st_mode);
}

bool output_is_terminal(void) {
    return !output_path() && isatty(STDOUT_FILENO);
}

bool output_has_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return output_is_terminal() && terminal_has_escapes() && !(no_colour && *no_colour);
}

unsigned output_width(void) {
    struct winsize size;
    return output_is_terminal() && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

/* Ends with the signal itself, so that a calling shell knows to stop too. */
static void interrupt(int number) {
    static const char plain[] = "ninefold: interrupted\n";
    static const char kept[] = "ninefold: interrupted; the output file is as it was\n";
    if (has_temporary)
        unlink(temporary);
    const char *message = has_temporary ? kept : plain;
    if (number != SIGPIPE) {
        bool fresh_line = !isatty(STDERR_FILENO) || write(STDERR_FILENO, "\n", 1) == 1;
        ssize_t written = fresh_line ? write(STDERR_FILENO, message, strlen(message)) : 0;
        (void)written;
    }
    raise(number);
}

static void catch_signals(sigset_t *caught) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND}, before;
    sigemptyset(&action.sa_mask);
    sigemptyset(caught);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaction(numbers[i], NULL, &before);
        if (before.sa_handler != SIG_IGN || numbers[i] == SIGPIPE) /* nohup ignores some */
            sigaction(numbers[i], &action, NULL);
        sigaddset(caught, numbers[i]);
    }
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file sizes is an ordinary failed write */
}

/* Replaces the last part of the path in `path` with `name`. */
static bool rename_within(char path[PATH_MAX], const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash - path) + 1 : 0;
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
}

/* realpath would fail on a link to a file that does not exist yet. */
static bool find_target(const char *path) {
    enum { MOST_LINKS = 40 };
    if (!rename_within(target, path))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        link[length] = '\0';
        if (!rename_within(target, link))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* The new file gets the owner and mode of the old one. Where it cannot have the old group, the
 * group's rights must not pass to another. */
static void copy_rights(int file) {
    mode_t mask = umask(0), mode = 0666 & ~mask;
    umask(mask);
    struct stat old;
    if (stat(target, &old) == 0) {
        mode = old.st_mode & 0777;
        if (fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, (uid_t)-1, old.st_gid) != 0)
            mode &= ~(mode_t)S_IRWXG;
    }
    fchmod(file, mode); /* some file systems have no modes */
}

static int open_temporary(const char *path, const sigset_t *caught) {
    if (!find_target(path) || (access(target, W_OK) != 0 && errno != ENOENT))
        return -1;
    memcpy(temporary, target, sizeof temporary);
    if (!rename_within(temporary, ".ninefold-XXXXXX"))
        return -1;
    sigset_t before;
    sigprocmask(SIG_BLOCK, caught, &before);
    int file = mkstemp(temporary);
    has_temporary = file >= 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (file >= 0)
        copy_rights(file);
    return file;
}

static nf_status say_failure(void) {
    const char *advice = errno == ENOSPC || errno == EDQUOT ? "free some space or write elsewhere"
                                                            : "choose another place with -o";
    say("%s: cannot write: %s; %s", output_path() ? output_path() : "standard output",
        strerror(errno), advice);
    return NF_IO_ERROR;
}

void keep_compression(void) {
    gzFile old = gzopen(output_path(), "rb");
    replaces_gzip = old && !gzdirect(old);
    gzclose(old);
}

void open_output(void) {
    const char *path = output_path();
    sigset_t caught;
    catch_signals(&caught);
    if (path)
        descriptor =
            output_replaces() ? open_temporary(path, &caught) : open(path, O_WRONLY | O_APPEND);
    const char *ending = path ? strrchr(path, '.') : NULL;
    bool wants_gzip = descriptor >= 0 && (replaces_gzip || (ending && strcmp(ending, ".gz") == 0));
    if (wants_gzip)
        compressed = gzdopen(dup(descriptor), "wb1");
    if (descriptor < 0 || (wants_gzip && !compressed)) {
        say_failure();
        close_output(false);
        exit(STATUS_ERROR);
    }
    on_terminal = isatty(descriptor);
}

static bool write_all(const char *bytes, size_t length) {
    if (compressed)
        return gzfwrite(bytes, 1, length, compressed) == length;
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) { /* the parent made the pipe non-blocking */
            poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

nf_status write_output(const char *bytes, size_t length) {
    if (on_terminal)
        hold_console();
    bool written = write_all(bytes, length);
    if (on_terminal)
        release_console();
    return written ? NF_OK : say_failure();
}

nf_status flush_text(nf_text *text) {
    size_t length = text->length;
    text->length = 0;
    return text->failed ? NF_NO_MEMORY : write_output(text->bytes, length);
}

void stop_if_unread(void) {
    struct pollfd output = {descriptor, 0, 0};
    if (poll(&output, 1, 0) == 1 && (output.revents & POLLERR))
        raise(SIGPIPE);
}

/* The new bytes must be on the disk before the old ones go. */
static bool finish_file(void) {
    if (compressed && gzclose(compressed) != Z_OK)
        return false;
    if (has_temporary && access(target, F_OK) == 0 && fsync(descriptor) != 0 && errno != EINVAL)
        return false;
    return close(descriptor) == 0 && (!has_temporary || rename(temporary, target) == 0);
}

bool close_output(bool complete) {
    clear_progress();
    if (complete && !finish_file()) {
        say_failure();
        complete = false;
    }
    if (has_temporary && !complete) {
        unlink(temporary);
        say("%s is %s", output_path(), access(target, F_OK) == 0 ? "as it was" : "not written");
    }
    has_temporary = false;
    return complete;
}
