#include "console.h"

#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "options.h"
#include "output.h"

enum { MILLISECOND = 1000000, FIRST_PROGRESS = 500 * MILLISECOND, TICK = 100 * MILLISECOND };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int progress_length; /* of the line that is showing; under the lock */
static uint64_t started;
static _Atomic uint64_t next_tick, last_idle, last_done, detail_number;
static _Atomic unsigned working;
static const char *_Atomic detail_unit;
static bool wants_progress;

uint64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 * MILLISECOND + (uint64_t)now.tv_nsec;
}

static double seconds_taken(void) {
    return (double)(clock_nanoseconds() - started) / 1e9;
}

bool terminal_has_escapes(void) {
    const char *terminal = getenv("TERM");
    return !terminal || strcmp(terminal, "dumb") != 0;
}

void start_console(void) {
    /* Were it left closed, the output file could get its number, and so the messages. */
    if (fcntl(STDERR_FILENO, F_GETFD) < 0)
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    last_idle = started = clock_nanoseconds();
    next_tick = started + TICK;
    wants_progress = !common.quiet.given && isatty(STDERR_FILENO);
}

void begin_work(void) {
    working++;
}

void end_work(void) {
    working--;
}

/* Spaces do the erasing, so the line needs no escape sequences. */
void hold_console(void) {
    pthread_mutex_lock(&lock);
    if (progress_length > 0)
        fprintf(stderr, "\r%*s\r", progress_length, "");
    progress_length = 0;
}

void release_console(void) {
    pthread_mutex_unlock(&lock);
}

void clear_progress(void) {
    hold_console();
    release_console();
}

void say_list(const char *format, va_list values) {
    char message[2048];
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_start after one file */
    vsnprintf(message, sizeof message, format, values);
    /* A file's name or an argument must not be able to steer the terminal. */
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F)
            *at = '?';
    hold_console();
    fprintf(stderr, "ninefold: %s\n", message);
    release_console();
}

void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say_list(format, values);
    va_end(values);
}

void set_progress_detail(uint64_t number, const char *unit) {
    detail_number = number;
    detail_unit = unit;
}

static void draw_progress(uint64_t done, uint64_t total) {
    char share[32] = "", detail[48] = "", line[160];
    const char *unit = detail_unit;
    if (total > done)
        snprintf(share, sizeof share, " (%u%%)", (unsigned)(100.0 * (double)done / (double)total));
    if (unit)
        snprintf(detail, sizeof detail, ", %" PRIu64 " %s", (uint64_t)detail_number, unit);
    snprintf(line, sizeof line, "ninefold: %" PRIu64 " done%s%s, %.1f s", done, share, detail,
             seconds_taken());
    pthread_mutex_lock(&lock);
    fprintf(stderr, "\r%-*s\r", progress_length, line);
    progress_length = (int)strlen(line);
    pthread_mutex_unlock(&lock);
}

bool show_progress(void *context, uint64_t done, uint64_t total) {
    (void)context;
    uint64_t now = clock_nanoseconds();
    if (now < next_tick)
        return true;
    next_tick = now + TICK;
    stop_if_unread();
    if (atomic_exchange(&last_done, done) == done && working == 0) {
        last_idle = now;
        clear_progress();
    } else if (wants_progress && now >= last_idle + FIRST_PROGRESS) {
        draw_progress(done, total);
    }
    return true;
}

void say_speed(uint64_t count, const char *noun, const nf_options *options) {
    double seconds = seconds_taken();
    say("%" PRIu64 " %s%s in %.3f s, %.0f a second; %s kernel, %u thread%s", count, noun,
        count == 1 ? "" : "s", seconds, (double)count / seconds, nf_kernel_name(options->kernel),
        options->threads, options->threads == 1 ? "" : "s");
}
