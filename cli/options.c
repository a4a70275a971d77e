/* Parsing a command line against the tables. */
#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "console.h"
#include "ninefold/rate.h"

enum { MOST_OPTIONS = 32, LONGEST_WORD = 24, FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

void refuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say_list(format, values);
    va_end(values);
    exit(STATUS_ERROR);
}

const char *list_choices(choices_fn choices, const char *between, char list[CHOICES_SIZE]) {
    list[0] = '\0';
    for (unsigned index = 0; choices(index); index++) {
        size_t used = strlen(list);
        snprintf(list + used, CHOICES_SIZE - used, "%s%s", index ? between : "", choices(index));
    }
    return list;
}

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

/* Levenshtein's distance, in which swapping two neighbours also counts as one slip. */
unsigned typing_distance(const char *typed, const char *meant) {
    size_t rows = strlen(typed), columns = strlen(meant);
    if (rows > LONGEST_WORD || columns > LONGEST_WORD)
        return UINT_MAX;
    if (rows >= 3 && strncmp(typed, meant, smaller(rows, columns)) == 0)
        return 1;
    unsigned cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            bool differs = tolower((unsigned char)typed[i - 1]) != meant[j - 1];
            cost[i][j] =
                smaller(cost[i - 1][j - 1] + differs, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns] <= (columns > 4 ? 2U : 1U) ? cost[rows][columns] : UINT_MAX;
}

/* Reads a whole number, or a rating such as 7.2 as tenths. Returns its end, or NULL. */
static const char *read_number(const char *text, bool rating, uint64_t *number) {
    if (!isdigit((unsigned char)*text))
        return NULL;
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (errno || (rating && *number > NF_BEYOND_SCALE / 10))
        return NULL;
    if (!rating)
        return end;
    *number *= 10;
    if (end[0] == '.' && isdigit((unsigned char)end[1])) {
        *number += (uint64_t)(end[1] - '0');
        end += 2 + strspn(end + 2, "0");
    }
    return end;
}

/* A range is A-B, A-, -B, or A alone. 0 stands for an open end, so it cannot be the last. */
static bool read_range(const char *text, bool rating, setting *range) {
    range->number = range->last = 0;
    const char *end = text[0] == '-' && text[1] ? text : read_number(text, rating, &range->number);
    if (!end || (*end && *end != '-'))
        return false;
    if (*end == '-' && !end[1])
        return range->number <= UINT_MAX;
    end = read_number(*end ? end + 1 : text, rating, &range->last);
    return end && !*end && range->last > 0 && range->last <= UINT_MAX &&
           range->number <= range->last;
}

static void read_choice(const cli_option *option, const char *text) {
    for (unsigned index = 0; option->choices(index); index++) {
        if (strcasecmp(option->choices(index), text) == 0) {
            option->setting->number = index;
            return;
        }
    }
    char list[CHOICES_SIZE];
    refuse("--%s cannot be '%s'; use one of %s", option->name, text,
           list_choices(option->choices, ", ", list));
}

static void read_bounded(const cli_option *option, const char *text) {
    uint64_t *number = &option->setting->number, most = option->most ? option->most : UINT64_MAX;
    const char *end = read_number(text, false, number);
    if (!end || *end || *number < option->least || *number > most)
        refuse("--%s cannot be '%s'; use a whole number from %" PRIu64 " to %" PRIu64, option->name,
               text, option->least, most);
}

static void set_option(const cli_option *option, const char *text) {
    setting *value = option->setting;
    bool ratings = option->kind == VALUE_RATING_RANGE;
    if (option->kind == VALUE_FILE && value->given)
        refuse("--%s is given twice; give one file", option->name);
    value->given = true;
    value->text = text;
    if (option->kind == VALUE_CHOICE) {
        read_choice(option, text);
    } else if (option->kind == VALUE_NUMBER) {
        read_bounded(option, text);
    } else if (option->kind == VALUE_RATING) {
        const char *end = read_number(text, true, &value->number);
        if (!end || *end || value->number == 0)
            refuse("--%s cannot be '%s'; use a rating such as 4.4", option->name, text);
    } else if (option->kind == VALUE_NUMBER_RANGE || ratings) {
        if (!read_range(text, ratings, value))
            refuse("--%s cannot be '%s'; use a range from low to high, such as %s", option->name,
                   text,
                   ratings ? "2.6-4.4, of ratings from 1.0 to 11.9 with one decimal at most"
                           : "24-28, of whole numbers from 17 to 81");
    } else if (option->kind != VALUE_NONE && !*text) {
        refuse("--%s is empty; give it a %s", option->name, option->value_name);
    }
}

/* The options of one command, as getopt_long wants them. */
typedef struct option_table {
    const cli_option *options[MOST_OPTIONS];
    struct option longs[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 3];
    size_t count;
} option_table;

static void add_options(option_table *table, const cli_option *option) {
    for (; option && option->name; option++) {
        int takes = option->kind == VALUE_NONE ? no_argument : required_argument;
        int code = option->letter ? option->letter : FIRST_LONG_CODE + (int)table->count;
        table->longs[table->count] = (struct option){option->name, takes, NULL, code};
        table->options[table->count++] = option;
        char *end = strchr(table->letters, '\0');
        if (option->letter)
            *end++ = option->letter;
        if (option->letter && takes)
            *end = ':';
    }
}

static const cli_option *option_of(const option_table *table, int code) {
    for (size_t i = 0; i < table->count; i++)
        if (table->longs[i].val == code)
            return table->options[i];
    return NULL;
}

static _Noreturn void refuse_option(const command *chosen, const option_table *table,
                                    const char *typed) {
    const cli_option *known = option_of(table, optopt), *nearest = NULL;
    if (known && known->kind == VALUE_NONE)
        refuse("--%s takes no value; give it alone", known->name);
    if (known)
        refuse("--%s has no value; write --%s %s", known->name, known->name, known->value_name);
    if (optopt)
        refuse("%s has no option -%c; see 'ninefold %s --help'", chosen->name, optopt,
               chosen->name);

    char name[LONGEST_WORD + 2];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(typed + 2, "="), typed + 2);
    unsigned least = UINT_MAX;
    for (size_t i = 0; i < table->count; i++) {
        unsigned distance = typing_distance(name, table->options[i]->name);
        if (distance < least) {
            least = distance;
            nearest = table->options[i];
        }
    }
    if (nearest)
        refuse("%s has no option --%s; did you mean --%s?", chosen->name, name, nearest->name);
    refuse("%s has no option --%s; see 'ninefold %s --help'", chosen->name, name, chosen->name);
}

/* A puzzle may use '-' for a blank, and so begin like an option. */
static bool is_dashed_puzzle(const char *argument) {
    size_t cells = strspn(argument, "-0123456789 |+\n");
    return cells > NF_CELLS / 2 && !argument[cells];
}

void parse_arguments(const command *chosen, int count, char **arguments) {
    option_table table = {.letters = "-"}; /* operands come in order, as OPERAND_CODE */
    add_options(&table, chosen->options);
    add_options(&table, common_options);
    opterr = 0;

    /* Operands are gathered at the front, over arguments that have been read. */
    common.operands = arguments + 1;
    while (optind < count) {
        if (is_dashed_puzzle(arguments[optind])) {
            common.operands[common.operand_count++] = arguments[optind++];
            continue;
        }
        int code = getopt_long(count, arguments, table.letters, table.longs, NULL);
        if (code == -1)
            break;
        if (code == OPERAND_CODE)
            common.operands[common.operand_count++] = optarg;
        else if (code == '?')
            refuse_option(chosen, &table, arguments[optind - 1]);
        else
            set_option(option_of(&table, code), optarg);
    }
    while (optind < count)
        common.operands[common.operand_count++] = arguments[optind++];
}
