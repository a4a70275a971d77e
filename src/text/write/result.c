/* A result in each of the four formats. */
#include "text/write/result.h"

#include <string.h>

#include "ninefold/explain.h"
#include "text/write/text.h"

static void write_grid_or(nf_text *text, const nf_grid *grid, const char *otherwise) {
    if (grid)
        nf_write_grid(text, grid);
    else
        nf_put(text, otherwise);
}

void nf_write_puzzle(nf_text *text, const nf_result *result) {
    if (result->marks)
        nf_write_marks(text, result->marks);
    else
        write_grid_or(text, result->puzzle, result->word);
}

static void write_made(nf_text *text, const nf_output *output, const nf_result *result) {
    write_grid_or(text, result->made, result->word);
    if (output->with_solution) {
        nf_put_char(text, ',');
        write_grid_or(text, result->solution, result->word);
    }
}

void nf_write_value(nf_text *text, const nf_output *output, const nf_result *result) {
    if (result->made) {
        write_made(text, output, result);
    } else if (result->solution) {
        nf_write_grid(text, result->solution);
    } else if (result->rating) {
        nf_write_rating(text, result->rating, output->maximum, NF_FORMAT_LINE);
    } else if (result->word) {
        nf_put(text, result->word);
    } else {
        nf_write_number(text, result->count);
        if (result->at_least)
            nf_put_char(text, '+');
    }
}

/* A bare word under a drawing would be read back as a record of its own, so it gets a label. */
static void write_caption(nf_text *text, const nf_output *output, const nf_result *result) {
    nf_put(text, output->name ? output->name : "result");
    nf_put(text, ": ");
    nf_write_value(text, output, result);
    nf_put_char(text, '\n');
}

static void write_drawn(nf_text *text, const nf_output *output, const nf_result *result) {
    const nf_grid *puzzle = output->kind == NF_RESULT_PUZZLE ? result->made : result->puzzle;
    const nf_grid *clues = output->colour ? puzzle : NULL;
    if (result->follows)
        nf_put_char(text, '\n');
    if (!puzzle || (output->kind == NF_RESULT_SOLUTION && !result->solution)) {
        nf_put(text, result->word);
        nf_put_char(text, '\n');
        return;
    }
    nf_draw_grid(text, output->kind == NF_RESULT_SOLUTION ? result->solution : puzzle, clues);
    if (output->with_solution && result->solution) {
        nf_put_char(text, '\n');
        nf_draw_grid(text, result->solution, clues);
    } else if (output->with_solution) {
        write_caption(text, output, &(nf_result){.word = result->word});
    } else if (output->kind != NF_RESULT_SOLUTION && output->kind != NF_RESULT_PUZZLE) {
        write_caption(text, output, result);
    }
}

void nf_write_header(nf_text *text, const nf_output *output) {
    static const char *const columns[] = {
        [NF_RESULT_SOLUTION] = "puzzle,solution,verdict",
        [NF_RESULT_VERDICT] = "puzzle,verdict",
        [NF_RESULT_COUNT] = "puzzle,count",
        [NF_RESULT_RATING] = ("puzzle," NF_RATING_COLUMNS),
        [NF_RESULT_PUZZLE] = "puzzle",
    };
    if (output->format != NF_FORMAT_CSV || output->append)
        return;
    if (output->kind == NF_RESULT_LINES) {
        nf_put(text, output->columns);
    } else {
        nf_put(text, output->numbered ? "record," : "");
        nf_put(text, columns[output->kind]);
        nf_put(text, output->with_solution ? ",solution" : "");
        nf_put(text, output->with_original ? ",original" : "");
    }
    nf_put_char(text, '\n');
}

/* A field for each of `columns`, all empty but the one that `chosen` points to. */
static void write_padded(nf_text *text, const char *word, const char *columns, const char *chosen) {
    for (const char *at = columns; *at; at++) {
        if (at == chosen)
            nf_put(text, word);
        if (*at == ',')
            nf_put_char(text, ',');
    }
}

static void write_row(nf_text *text, const nf_output *output, const nf_result *result) {
    if (output->numbered) {
        nf_write_number(text, result->record->number + 1);
        nf_put_char(text, ',');
    }
    if (output->kind == NF_RESULT_LINES) {
        const char *columns = strchr(output->columns, ',') + 1;
        write_padded(text, result->word, columns, strstr(columns, output->word_column));
        return;
    }
    if (output->kind == NF_RESULT_PUZZLE) {
        write_made(text, output, result);
        if (output->with_original) {
            nf_put_char(text, ',');
            nf_write_puzzle(text, result);
        }
        return;
    }
    nf_write_puzzle(text, result);
    nf_put_char(text, ',');
    if (output->kind == NF_RESULT_SOLUTION) {
        write_grid_or(text, result->solution, "");
        nf_put_char(text, ',');
        nf_put(text, result->word);
    } else if (result->rating) {
        nf_write_rating(text, result->rating, output->maximum, NF_FORMAT_CSV);
    } else if (output->kind == NF_RESULT_RATING) {
        const char *columns = NF_RATING_COLUMNS;
        write_padded(text, result->word, columns, columns);
    } else {
        nf_write_value(text, output, result);
    }
}

/* Starts a member of the object being written. */
static inline void write_key(nf_text *text, const char *key) {
    if (text->length > 0 && text->bytes[text->length - 1] != '{')
        nf_put_char(text, ',');
    nf_put_char(text, '"');
    nf_put(text, key);
    nf_put(text, "\":");
}

static inline void write_puzzle_member(nf_text *text, const char *key, const nf_result *result) {
    write_key(text, key);
    nf_put_char(text, '"');
    nf_write_puzzle(text, result);
    nf_put_char(text, '"');
}

static void write_clash_member(nf_text *text, const nf_grid *puzzle) {
    bool valid;
    nf_clash clash;
    if (nf_check_rules(puzzle, &valid, &clash) != NF_OK || valid)
        return;
    write_key(text, "clash");
    nf_put(text, "[\"");
    nf_write_cell(text, clash.first);
    nf_put(text, "\",\"");
    nf_write_cell(text, clash.second);
    nf_put(text, "\"]");
}

static void write_object(nf_text *text, const nf_output *output, const nf_result *result) {
    nf_put_char(text, '{');
    if (output->numbered) {
        write_key(text, "record");
        nf_write_number(text, result->record->number + 1);
    }
    if (output->kind == NF_RESULT_PUZZLE)
        write_puzzle_member(text, "puzzle",
                            &(nf_result){.puzzle = result->made, .word = result->word});
    else if (output->kind != NF_RESULT_LINES)
        write_puzzle_member(text, "puzzle", result);
    if (result->solution)
        write_puzzle_member(text, "solution", &(nf_result){.puzzle = result->solution});
    if (output->with_original)
        write_puzzle_member(text, "original", result);

    if (result->rating) {
        nf_put_char(text, ',');
        nf_write_rating_members(text, result->rating, output->maximum);
    } else if (result->word) {
        write_key(text, "verdict");
        nf_put_char(text, '"');
        nf_put(text, result->word);
        nf_put_char(text, '"');
        if (result->puzzle && strcmp(result->word, nf_verdict_name(NF_INVALID)) == 0)
            write_clash_member(text, result->puzzle);
    } else if (output->kind == NF_RESULT_COUNT) {
        write_key(text, "count");
        nf_write_number(text, result->count);
        write_key(text, "exact");
        nf_put(text, result->at_least ? "false" : "true");
    }
    nf_put_char(text, '}');
}

void nf_write_result(nf_text *text, const nf_output *output, const nf_result *result) {
    if (output->append) {
        nf_write_appended(text, output, result);
        return;
    }
    if (result->lines) {
        nf_write_bytes(text, result->lines->bytes, result->lines->length);
        return;
    }
    if (output->format == NF_FORMAT_GRID) {
        write_drawn(text, output, result);
        return;
    }
    if (output->format == NF_FORMAT_LINE)
        nf_write_value(text, output, result);
    else if (output->format == NF_FORMAT_CSV)
        write_row(text, output, result);
    else
        write_object(text, output, result);
    nf_put_char(text, '\n');
}
