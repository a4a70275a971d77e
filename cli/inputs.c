#include "inputs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "console.h"
#include "options.h"
#include "output.h"

/* Generous, so that a puzzle with a slip in it gets the reader's message and not "no such file". */
static bool looks_like_puzzle(const char *text) {
    size_t length = strlen(text), cells = 0;
    for (const char *at = text; *at; at++)
        cells += strchr("0123456789._*-", *at) != NULL;
    nf_puzzle puzzle;
    return (cells > NF_CELLS / 2 && cells > length / 2) || strchr(text, '\n') ||
           (cells >= NF_CELLS / 2 && text[0] == '[') ||
           nf_read_puzzle(text, length, &puzzle, NULL) == NF_OK;
}

nf_input input_of(const char *operand) {
    struct stat file;
    if (strcmp(operand, "-") == 0)
        return (nf_input){.fd = STDIN_FILENO};
    if (lstat(operand, &file) != 0 && looks_like_puzzle(operand))
        return (nf_input){.text = operand, .length = strlen(operand)};
    return (nf_input){.path = operand};
}

void join_rows(char **operands, size_t *count) {
    static char puzzle[NF_CELLS + 1];
    struct stat file;
    if (*count != 9)
        return;
    for (int row = 0; row < 9; row++) {
        if (strlen(operands[row]) != 9 || lstat(operands[row], &file) == 0)
            return;
        memcpy(puzzle + 9 * row, operands[row], 9);
    }
    if (looks_like_puzzle(puzzle)) {
        operands[0] = puzzle;
        *count = 1;
    }
}

bool input_is_output(const nf_input *input) {
    struct stat file;
    return !input->text &&
           (input->path ? stat(input->path, &file) : fstat(input->fd, &file)) == 0 &&
           output_is(&file);
}

bool input_is_terminal(const nf_input *input) {
    return !input->text && !input->path && isatty(input->fd);
}

const char *name_place(const nf_input *input, uint64_t line, uint64_t column,
                       char place[PLACE_SIZE]) {
    enum { NUMBERS_SIZE = 48 };
    const char *name = input->text ? "<argument>" : input->path ? input->path : "<stdin>";
    int used = snprintf(place, PLACE_SIZE, "%.*s", PLACE_SIZE - NUMBERS_SIZE, name);
    if (line)
        used += snprintf(place + used, NUMBERS_SIZE / 2, ":%" PRIu64, line);
    if (line && column)
        snprintf(place + used, NUMBERS_SIZE / 2, ":%" PRIu64, column);
    return place;
}

static const char *advice_for(int error) {
    if (error == ENOENT || error == ENAMETOOLONG)
        return "; give a file, or a puzzle of 81 cells as one argument";
    return error == EISDIR ? "; name the files inside it" : "";
}

void say_input_failure(const nf_input *input, const nf_failure *failure) {
    char place[PLACE_SIZE], message[NF_MESSAGE_SIZE];
    const nf_problem *problem = &failure->problem;
    if (failure->status == NF_BAD_INPUT)
        say("%s: %s", name_place(input, problem->line, problem->column, place),
            nf_problem_message(problem, message, sizeof message));
    else if (failure->status == NF_IO_ERROR)
        say("%s: cannot read: %s%s", name_place(input, 0, 0, place), strerror(failure->error),
            advice_for(failure->error));
    else
        say("%s: %s", name_place(input, 0, 0, place), nf_status_message(failure->status));
}

static nf_failure read_all(const nf_input *input, const char *column, records_fn take,
                           void *context) {
    enum { CAPACITY = 8192 };
    nf_failure failure = {0};
    nf_source *source = NULL;
    nf_records records;
    nf_status status = nf_records_open(&records, CAPACITY);
    if (status == NF_OK)
        status = nf_source_open(input, &(nf_read_options){.column = column}, NULL, &source);
    while (status == NF_OK) {
        status = nf_source_next(source, &records, &failure);
        if (status != NF_OK || records.count == 0)
            break;
        for (size_t i = 0; status == NF_OK && i < records.count; i++) {
            if (records.records[i].kind == NF_RECORD_UNREADABLE) {
                status = NF_BAD_INPUT;
                failure.problem = records.problems[i];
            }
        }
        if (status == NF_OK)
            status = take(context, &records);
    }
    nf_source_close(source);
    nf_records_close(&records);
    failure.status = status;
    return failure;
}

void read_option_input(const char *option, const char *value, const char *column, records_fn take,
                       void *context) {
    nf_input input = input_of(value);
    if (input_is_output(&input))
        refuse("writing to the file of %s would lose its puzzles; use another file", option);
    nf_failure failure = read_all(&input, column, take, context);
    struct stat file;
    bool can_reread =
        input.text || (input.path && stat(value, &file) == 0 && S_ISREG(file.st_mode));
    if (failure.status == NF_BAD_INPUT && failure.problem.cause == NF_FAULT_NO_COLUMN && can_reread)
        failure = read_all(&input, NULL, take, context);
    if (failure.status != NF_OK) {
        say_input_failure(&input, &failure);
        exit(STATUS_ERROR);
    }
}
