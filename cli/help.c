#include "help.h"

#include <string.h>

enum { WIDTH = 80, HELP_COLUMN = 26 };

const char overview[] =
    "Solves, checks, counts, explains, rates and generates 9x9 Sudoku puzzles. An operand is a "
    "file, a puzzle, or - for standard input, which is also the default. Files may be lists, "
    "tables, drawn grids or JSON, plain or gzipped; the layout is recognised by itself.";

const char exit_statuses[] =
    "The exit status is 2 after a usage error, an I/O error or an unreadable record; otherwise 1 "
    "if a record got none, multiple, invalid, wrong or gave-up, or generate fell short; otherwise "
    "0.";

const example first_examples[] = {
    {"ninefold generate --level hard | ninefold solve", "Make a puzzle and solve it."},
    {"ninefold rate --append -o rated.csv puzzles.csv", "Add a column of ratings to a table."},
    {0},
};

const char *usage_of(const command *chosen) {
    return chosen && chosen->reads_nothing ? "[OPTION]..." : "[OPTION]... [FILE | PUZZLE | -]...";
}

const char *option_help(const cli_option *option, char text[HELP_SIZE]) {
    char list[CHOICES_SIZE];
    snprintf(text, HELP_SIZE, "%s%s%s", option->help, option->choices ? ": " : "",
             option->choices ? list_choices(option->choices, ", ", list) : "");
    return text;
}

/* Prints `text` from column `indent`, where the cursor is, breaking it between words. */
static void print_wrapped(FILE *stream, const char *text, int indent) {
    for (int column = indent; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length >= WIDTH)
            column = fprintf(stream, "\n%*s", indent, "") - 1;
        column += fprintf(stream, "%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    fputc('\n', stream);
}

static void print_options(FILE *stream, const char *title, const cli_option *option) {
    if (option)
        fprintf(stream, "\n%s:\n", title);
    for (; option && option->name; option++) {
        char text[HELP_SIZE];
        int column =
            option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "      ");
        column +=
            fprintf(stream, "--%s %s", option->name, option->value_name ? option->value_name : "");
        fprintf(stream, "%*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "");
        print_wrapped(stream, option_help(option, text), HELP_COLUMN);
    }
}

static void print_examples(FILE *stream, const example *sample) {
    fputs("\nExamples:\n", stream);
    for (; sample->line; sample++)
        fprintf(stream, "  # %s\n  %s\n", sample->purpose, sample->line);
}

void print_overview(FILE *stream) {
    fprintf(stream, "Usage: ninefold COMMAND %s\n\n", usage_of(NULL));
    print_wrapped(stream, overview, 0);
    fputs("\nCommands:\n", stream);
    for (const command *const *each = commands; *each; each++)
        fprintf(stream, "  %-10s%s\n", (*each)->name, (*each)->summary);
    print_options(stream, "Options of every command", common_options);
    print_examples(stream, first_examples);
    fputc('\n', stream);
    print_wrapped(stream, exit_statuses, 0);
    fputs("\nRun 'ninefold COMMAND --help' for a command's own options and examples.\n", stream);
}

void print_help(const command *chosen) {
    printf("Usage: ninefold %s %s\n\n", chosen->name, usage_of(chosen));
    print_wrapped(stdout, chosen->description, 0);
    print_options(stdout, "Options", chosen->options);
    print_options(stdout, "Options of every command", common_options);
    print_examples(stdout, chosen->examples);
}

void print_version(void) {
    char list[CHOICES_SIZE];
    printf("ninefold %s\nkernels on this CPU: %s\n", nf_version(),
           list_choices(available_kernel, ", ", list));
}
