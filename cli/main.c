/* The ninefold command: finds the subcommand, and runs it or shows help. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "console.h"
#include "help.h"
#include "inputs.h"

static const command *find_command(const char *name) {
    const command *nearest = NULL;
    unsigned least = UINT_MAX;
    for (const command *const *each = commands; *each; each++)
        if (strcmp(name, (*each)->name) == 0)
            return *each;
    for (const command *const *each = commands; *each; each++) {
        unsigned distance = typing_distance(name, (*each)->name);
        if (distance < least) {
            least = distance;
            nearest = *each;
        }
    }
    if (input_of(name).text || (!nearest && access(name, F_OK) == 0))
        refuse("the command is missing; try 'ninefold solve %s'", name);
    if (name[0] == '-')
        refuse("'%s' comes before any command; write 'ninefold COMMAND %s'", name, name);
    if (nearest)
        refuse("'%s' is not a command; did you mean '%s'?", name, nearest->name);
    refuse("'%s' is not a command; 'ninefold --help' lists them", name);
}

static int finish_printing(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("standard output: cannot write: %s", strerror(errno));
    return STATUS_FINE;
}

static bool is_one_of(const char *argument, const char *word, const char *letter) {
    return strcmp(argument, word) == 0 || strcmp(argument, word + 2) == 0 ||
           strcmp(argument, letter) == 0;
}

/* glibc raises these thresholds by itself, after which every thread's arena keeps the largest
 * blocks that it ever freed. Fixing them keeps a file of huge records within the same memory as any
 * other. */
static void return_large_blocks(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 768 << 10);
    mallopt(M_TRIM_THRESHOLD, 1536 << 10);
#endif
}

int main(int count, char **arguments) {
    if (count < 2) {
        print_overview(stderr);
        return STATUS_ERROR;
    }
    if (is_one_of(arguments[1], "--version", "-V")) {
        print_version();
        return finish_printing();
    }
    if (is_one_of(arguments[1], "--help", "-h")) {
        if (count > 2)
            print_help(find_command(arguments[2]));
        else
            print_overview(stdout);
        return finish_printing();
    }

    const command *chosen = find_command(arguments[1]);
    parse_arguments(chosen, count - 1, arguments + 1);
    if (common.help.given) {
        print_help(chosen);
    } else if (common.version.given) {
        print_version();
    } else {
        return_large_blocks();
        start_console();
        return chosen->run();
    }
    return finish_printing();
}
