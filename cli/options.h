/* Commands and their options, as tables. The same tables drive parsing, help, the man page and
 * shell completion. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdio.h>

#include "ninefold/base.h"

enum { STATUS_FINE = 0, STATUS_VERDICT = 1, STATUS_ERROR = 2 };

/* The value of an option. Its initial value is the default. */
typedef struct setting {
    bool given;
    uint64_t number; /* a number, a rating in tenths, a choice's index, or the start of a range */
    uint64_t last;   /* the end of a range; an open end is 0 */
    const char *text;
} setting;

typedef enum value_kind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_CHOICE,
    VALUE_NUMBER,
    VALUE_NUMBER_RANGE,
    VALUE_RATING,
    VALUE_RATING_RANGE
} value_kind;

/* Names choice number `index`, or returns NULL past the last one. */
typedef const char *(*choices_fn)(unsigned index);

/* A list of options ends with one that has no name. */
typedef struct cli_option {
    const char *name;
    setting *setting;
    const char *help;
    const char *value_name;
    choices_fn choices;
    uint64_t least, most; /* of a number; a `most` of 0 means no bound */
    value_kind kind;
    char letter;
} cli_option;

/* A list of examples ends with one that has no command line. */
typedef struct example {
    const char *line, *purpose;
} example;

typedef struct command {
    const char *name;
    const char *summary;     /* half a line */
    const char *description; /* a paragraph */
    const cli_option *options;
    const example *examples;
    bool reads_nothing;
    int (*run)(void); /* returns the exit status */
} command;

/* What every command is told. */
typedef struct common_settings {
    setting output, threads, format, column, append, kernel, stats, quiet, help, version;
    char **operands;
    size_t operand_count;
} common_settings;

extern common_settings common;
extern const cli_option common_options[];
extern const command *const commands[]; /* ends with NULL */

/* Fills in the settings from `arguments`, which start with the command's name. */
void parse_arguments(const command *chosen, int count, char **arguments);

/* Reports a usage error, and exits. */
_Noreturn void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The kernel and threads that the settings ask for, with the progress display. */
nf_options chosen_options(void);

/* The seed that was given, or else one from the operating system. */
uint64_t chosen_seed(const setting *seed);

/* The budget of a classic method, as the library takes it. */
uint64_t chosen_budget(const setting *budget);

/* The choices of --method, and those of --kernel that this CPU can run. */
const char *method_choice(unsigned index);
const char *available_kernel(unsigned index);

/* The choices with `between` between them, in `list`, which is returned. */
enum { CHOICES_SIZE = 128 };
const char *list_choices(choices_fn choices, const char *between, char list[CHOICES_SIZE]);

/* How many slips of the keyboard turn one word into the other, or UINT_MAX if it is too many for
 * a typing mistake. */
unsigned typing_distance(const char *typed, const char *meant);

#endif
