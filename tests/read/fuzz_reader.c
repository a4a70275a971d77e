/* A libFuzzer target. Besides crashes and the promises that transcribe checks, it looks for a text
 * that reads differently in pieces. `--seed=FOLDER` first fills FOLDER with the tests' examples. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "examples.h"

int LLVMFuzzerInitialize(const int *argc, char *const **argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void write_seeds(const char *folder) {
    for (const example *which = examples; which->text; which++) {
        char path[4096], *text = example_text(which);
        snprintf(path, sizeof path, "%s/example-%d", folder, (int)(which - examples));
        FILE *file = fopen(path, "wb");
        if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
            perror(path);
            exit(1);
        }
        free(text);
    }
}

int LLVMFuzzerInitialize(const int *argc, char *const **argv) {
    for (int i = 1; i < *argc; i++)
        if (strncmp((*argv)[i], "--seed=", 7) == 0)
            write_seeds((*argv)[i] + 7);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const nf_read_options choices[] = {
        {NULL, NULL, false}, {NULL, "", true}, {NULL, NULL, true},
        {"2", "", false},    {"p", "s", true},
    };
    const char *text = (const char *)data;
    nf_read_options options = choices[size % (sizeof choices / sizeof *choices)];
    size_t piece = 1 + size / 8 + (size > 0 ? data[size - 1] % 32 : 0);
    char *whole = transcribe(text, size, (reading){options, 0, 0, true});
    char *in_pieces = transcribe(text, size, (reading){options, piece, 1 + size % 3, true});
    if (strcmp(whole, in_pieces) != 0) {
        fprintf(stderr, "whole: %s\nin pieces of %zu: %s\n", whole, piece, in_pieces);
        abort();
    }
    free(whole);
    free(in_pieces);

    nf_puzzle puzzle;
    nf_problem problem = {0};
    if (size % 4 == 0 && nf_read_puzzle(text, size, &puzzle, &problem) != NF_OK && !problem.cause)
        abort();
    return 0;
}
