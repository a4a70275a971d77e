#include "describe.h"
#include "help.h"

/* A plain '-' would be set as a hyphen, which cannot be pasted into a shell. */
static void print_escaped(const char *text) {
    for (; *text; text++) {
        if (*text == '-')
            putchar('\\');
        putchar(*text);
    }
}

static void print_line(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    print_escaped(text);
    puts(after);
}

static void print_options(const cli_option *option) {
    for (; option && option->name; option++) {
        char help[HELP_SIZE];
        puts(".TP");
        if (option->letter)
            printf("\\fB\\-%c\\fR, ", option->letter);
        fputs("\\fB\\-\\-", stdout);
        print_escaped(option->name);
        print_line(option->value_name ? "\\fR \\fI" : "",
                   option->value_name ? option->value_name : "", "\\fR");
        print_line("", option_help(option, help), "");
    }
}

static void print_examples(const example *sample) {
    for (; sample->line; sample++) {
        print_line(".PP\n", sample->purpose, "");
        print_line(".RS\n.EX\n", sample->line, "\n.EE\n.RE");
    }
}

void print_man_page(void) {
    printf(".TH NINEFOLD 1 \"\" \"Ninefold %s\" \"User Commands\"\n.nh\n.ad l\n", NF_VERSION);
    puts(".SH NAME\nninefold \\- solve, explain, rate and generate Sudoku puzzles");
    print_line(".SH SYNOPSIS\n.B ninefold\n.I COMMAND\n", usage_of(NULL), "");
    print_line(".SH DESCRIPTION\n", overview, "");
    puts(".PP\nPiped output has one line for each record, in input order, and is the same on every "
         "machine and for any number of threads. On a terminal, a lone puzzle is drawn as a grid. "
         "A damaged record gets the word unreadable and a message, and the rest are still "
         "processed.");
    puts(".SH OPTIONS\nEvery command takes these.");
    print_options(common_options);
    puts(".SH COMMANDS");
    for (const command *const *each = commands; *each; each++) {
        printf(".SS %s\n", (*each)->name);
        print_line("", (*each)->description, "");
        print_options((*each)->options);
        print_examples((*each)->examples);
    }
    print_line(".SH EXIT STATUS\n", exit_statuses, "");
    puts(".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set and not empty, a terminal gets plain text.");
    puts(".SH EXAMPLES");
    print_examples(first_examples);
}
