/* Times the command, as a whole process, on files made from a set of puzzles.
 *
 *   bench_files COMMAND PUZZLES solve   [ROWS]   one-line puzzles through `solve`
 *   bench_files COMMAND PUZZLES layouts [ROWS]   each input layout, and gzip, through `check`
 *   bench_files COMMAND PUZZLES csv     [ROWS]   puzzle,solution rows through `check`
 *   bench_files COMMAND PUZZLES pipe    [ROWS]   those rows from a pipe, then ten times as many
 *
 * Each is set beside nf_solve_batch on the same puzzles. Files go to $TMPDIR, and are removed. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ninefold/read.h"
#include "ninefold/solve.h"
#include "support/bench.h"

enum { MOST_PUZZLES = 20000, ROUNDS = 3 };

#define X3(s) s s s
#define JOIN9(s, between) X3(s between) X3(s between) s between s between s

/* In a pattern, '@' is the puzzle's next cell and '^' is the solution's. */
typedef struct layout {
    const char *name, *header, *pattern, *footer;
    char blank;
} layout;

#define PUZZLE X3(X3(X3(X3("@"))))
#define SOLUTION X3(X3(X3(X3("^"))))

static const layout lines = {"line", "", PUZZLE "\n", "", '.'};
static const layout csv = {"csv", "puzzle,solution\n", PUZZLE "," SOLUTION "\n", "", '0'};
static const layout others[] = {
    {"rated line", "", PUZZLE " ED=7.2/1.2/1.2\r\n", "", '.'},
    {"wide csv", "id,puzzle,solution,clues,rating\n", "1234," PUZZLE "," SOLUTION ",30,2.5\n", "",
     '.'},
    {"quoted csv", "\"puzzle\",\"solution\"\n", "\"" PUZZLE "\",\"" SOLUTION "\"\n", "", '0'},
    {"json lines", "", "{\"id\": 1234, \"puzzle\": \"" PUZZLE "\"}\n", "", '.'},
    {"json array", "[", "\"" PUZZLE "\",", "]", '.'},
    {"json matrix", "", "[" JOIN9("[" JOIN9("@", ",") "]", ",") "]\n", "", '0'},
    {"nine rows", "", X3(X3("@@@@@@@@@\n")) "\n", "", '.'},
    {"drawn grid", "", X3(X3("| @ @ @ | @ @ @ | @ @ @ |\n") "+-------+-------+-------+\n") "\n", "",
     '.'},
};

typedef struct bench {
    const char *command;
    puzzle_set set;
    nf_grid *solutions;
    uint8_t *verdicts;
    size_t copies; /* of the set in a file */
    char path[4096];
} bench;

typedef struct cost {
    double nanoseconds; /* for a puzzle */
    double megabytes;
} cost;

static void require(bool success, const char *what) {
    if (!success) {
        fprintf(stderr, "bench_files: cannot %s\n", what);
        exit(1);
    }
}

static double least(double a, double b) {
    return a < b ? a : b;
}

static double time_batch(const bench *b) {
    double best = 1e18;
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds_now();
        require_ok(nf_solve_batch(b->set.grids, b->set.count, NULL, b->solutions, b->verdicts));
        best = least(best, seconds_now() - start);
    }
    return 1e9 * best / (double)b->set.count;
}

/* One copy of the set, without header and footer. The caller frees it. */
static char *format_set(const bench *b, const layout *form, size_t *length) {
    *length = b->set.count * strlen(form->pattern);
    char *text = allocate(*length, 1), *out = text;
    for (size_t i = 0; i < b->set.count; i++) {
        const uint8_t *clue = b->set.grids[i].cells, *digit = b->solutions[i].cells;
        for (const char *at = form->pattern; *at; at++) {
            int cell = *at == '@' ? *clue++ : *at == '^' ? *digit++ : -1;
            *out++ = (char)(cell < 0 ? *at : cell == 0 ? form->blank : '0' + cell);
        }
    }
    return text;
}

static void write_copies(const bench *b, const layout *form, size_t copies, FILE *file) {
    size_t length;
    char *text = format_set(b, form, &length);
    require(file && fputs(form->header, file) >= 0, "write the input");
    for (size_t copy = 0; copy < copies; copy++)
        require(fwrite(text, 1, length, file) == length, "write the input");
    require(fputs(form->footer, file) >= 0 && fclose(file) == 0, "write the input");
    free(text);
}

/* The reader alone, on text in memory. It must give back the very puzzles. */
static double time_reader(const bench *b, const layout *form) {
    char *text;
    size_t length;
    write_copies(b, form, 1, open_memstream(&text, &length));
    nf_records records;
    require_ok(nf_records_open(&records, 512));
    double best = 1e18;
    for (int round = 0; round < ROUNDS; round++) {
        nf_reader *reader;
        require_ok(nf_reader_open(NULL, &reader));
        double spent = 0;
        size_t done = 0;
        for (size_t at = 0, used = 0; at < length; at += used, done += records.count) {
            records.count = records.plain = 0;
            double start = seconds_now();
            require_ok(
                nf_read(reader, text + at, length - at, NF_INPUT_ENDS, &records, &used, NULL));
            spent += seconds_now() - start;
            require(done + records.count <= b->set.count &&
                        memcmp(records.grids, b->set.grids + done, records.count * NF_CELLS) == 0,
                    "read the puzzles back");
        }
        require(done == b->set.count, "read all the puzzles back");
        best = least(best, spent);
        nf_reader_close(reader);
    }
    nf_records_close(&records);
    free(text);
    return 1e9 * best / (double)b->set.count;
}

/* Starts a program with its standard input and output on these descriptors, which it closes. */
static pid_t spawn(const char *const *arguments, int input, int output) {
    require(input >= 0 && output >= 0, "open a file");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    pid_t child;
    require(posix_spawnp(&child, *arguments, &actions, NULL, (char **)arguments, environ) == 0,
            "start a program");
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    close(output);
    return child;
}

/* Returns the child's peak memory, which on Linux is at least what ours was when it started. */
static double finish(pid_t child) {
    int status;
    struct rusage usage;
    require(wait4(child, &status, 0, &usage) == child && WIFEXITED(status) &&
                WEXITSTATUS(status) < 2,
            "run a program to success");
    return (double)usage.ru_maxrss / 1024;
}

/* Runs the command on the file or, if `piped` is not 0, on that many copies of the set as CSV. */
static cost time_command(const bench *b, const char *action, const char *threads, size_t piped) {
    const char *arguments[] = {b->command, action, "-q", "-j", threads, NULL};
    int ends[2] = {-1, -1};
    if (piped)
        require(pipe2(ends, O_CLOEXEC) == 0, "make a pipe");
    else
        ends[0] = open(b->path, O_RDONLY | O_CLOEXEC);
    double start = seconds_now();
    pid_t child = spawn(arguments, ends[0], open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (piped)
        write_copies(b, &csv, piped, fdopen(ends[1], "w"));
    double megabytes = finish(child);
    double count = (double)((piped ? piped : b->copies) * b->set.count);
    return (cost){1e9 * (seconds_now() - start) / count, megabytes};
}

static void write_file(const bench *b, const layout *form, bool gzip) {
    int ends[2];
    require(!gzip || pipe2(ends, O_CLOEXEC) == 0, "make a pipe");
    const char *arguments[] = {"gzip", "-1", NULL};
    pid_t child = gzip ? spawn(arguments, ends[0], open(b->path, O_WRONLY | O_TRUNC)) : 0;
    write_copies(b, form, b->copies, gzip ? fdopen(ends[1], "w") : fopen(b->path, "w"));
    if (gzip)
        finish(child);
}

static void report_file(const bench *b, const char *action, const layout *form, bool gzip) {
    write_file(b, form, gzip);
    double batch = 1e18, one = 1e18, two = 1e18, megabytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        batch = least(batch, time_batch(b));
        one = least(one, time_command(b, action, "1", 0).nanoseconds);
        cost both = time_command(b, action, "2", 0);
        two = least(two, both.nanoseconds);
        megabytes = both.megabytes;
    }
    printf("%-12s %-3s %9.1f %9.1f %9.1f %8.0f%% %8.2fx %7.1f\n", form->name, gzip ? "gz" : "",
           time_reader(b, form), batch, one, 100 * batch / one, one / two, megabytes);
    fflush(stdout);
}

static void report(const bench *b, const char *mode) {
    if (strcmp(mode, "pipe") == 0) {
        for (size_t copies = b->copies; copies <= 10 * b->copies; copies *= 10) {
            cost piped = time_command(b, "check", "1", copies);
            printf("%10zu rows from a pipe: %6.1f ns each, %.1f MB\n", copies * b->set.count,
                   piped.nanoseconds, piped.megabytes);
        }
        return;
    }
    printf("%s, %zu rows; nanoseconds a puzzle\n", b->set.name, b->copies * b->set.count);
    printf("%-16s %9s %9s %9s %9s %9s %7s\n", "layout", "reading", "batch", "command", "of batch",
           "2 threads", "MB");
    if (strcmp(mode, "csv") != 0)
        report_file(b, strcmp(mode, "solve") == 0 ? "solve" : "check", &lines, false);
    if (strcmp(mode, "solve") != 0)
        report_file(b, "check", &csv, false);
    if (strcmp(mode, "layouts") != 0)
        return;
    report_file(b, "check", &csv, true);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        report_file(b, "check", &others[i], false);
}

int main(int argc, char **argv) {
    const char *mode = argc == 4 || argc == 5 ? argv[3] : "";
    bool large = strcmp(mode, "csv") == 0 || strcmp(mode, "pipe") == 0;
    if (!large && strcmp(mode, "solve") != 0 && strcmp(mode, "layouts") != 0) {
        fputs("usage: bench_files COMMAND PUZZLES solve|layouts|csv|pipe [ROWS]\n", stderr);
        return 2;
    }
    bench b = {.command = argv[1], .set = load_puzzles(argv[2], MOST_PUZZLES)};
    b.solutions = allocate(b.set.count, sizeof *b.solutions);
    b.verdicts = allocate(b.set.count, 1);
    double batch = time_batch(&b);
    size_t usual = large ? 9000000 : strcmp(mode, "solve") == 0 ? (size_t)(3e8 / batch) : 200000;
    b.copies = ((argc == 5 ? strtoul(argv[4], NULL, 10) : usual) + b.set.count - 1) / b.set.count;
    require(b.copies > 0, "time no rows");

    const char *folder = getenv("TMPDIR");
    snprintf(b.path, sizeof b.path, "%s/ninefold-bench-XXXXXX", folder ? folder : "/tmp");
    require(close(mkstemp(b.path)) == 0, "make a temporary file");
    report(&b, mode);
    unlink(b.path);
    free(b.set.grids);
    free(b.solutions);
    free(b.verdicts);
    return 0;
}
