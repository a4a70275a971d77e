#include "filter.h"
#include "inputs.h"

static setting against;
static nf_form_set *seen;

static const cli_option options[] = {
    {"against", &against, "also drop what is equivalent to a puzzle in FILE", "FILE",
     .kind = VALUE_FILE},
    {0},
};

static const example examples[] = {
    {"ninefold dedupe -o puzzles.csv puzzles.csv", "Remove the duplicates from a file."},
    {"ninefold dedupe --against train.csv --stats test.csv", "Find leaks between two data sets."},
    {0},
};

/* Adds the forms of the records that are puzzles, a run at a time. */
static nf_status add_forms(const nf_records *records, const nf_grid *forms, bool *is_new) {
    nf_status status = NF_OK;
    for (size_t first = 0, end; first < records->count && status == NF_OK; first = end + 1) {
        for (end = first; end < records->count && records->records[end].kind == NF_RECORD_GRID;)
            end++;
        status = nf_form_set_add(seen, forms + first, end - first, is_new ? is_new + first : NULL);
    }
    return status;
}

/* Forms are found on every thread; the set takes them in input order. */
static nf_status find_new(batch *work) {
    nf_status status = nf_canon_batch(work->puzzles, work->count, work->options, work->grids);
    if (status == NF_OK)
        status = take_turn(work);
    return status == NF_OK ? add_forms(&work->chunk->records, work->grids, work->flags) : status;
}

static nf_status answer(batch *work) {
    bool is_new = work->flags[work->index];
    conclude(work, is_new ? OUTCOME_KEPT : OUTCOME_DROPPED);
    work->result.made = work->result.puzzle;
    return is_new ? emit(work) : NF_OK;
}

static nf_status remember(void *context, const nf_records *records) {
    for (size_t i = 0; records->plain < records->count && i < records->count; i++)
        if (records->records[i].kind == NF_RECORD_MARKS)
            refuse("--against has pencil marks on line %llu; give puzzles of 81 cells",
                   (unsigned long long)records->records[i].line);
    nf_status status = nf_canon_batch(records->grids, records->count, context, records->grids);
    return status == NF_OK ? add_forms(records, records->grids, NULL) : status;
}

static int run(void) {
    nf_options how = chosen_options();
    if (nf_form_set_open(&seen) != NF_OK)
        refuse("%s", nf_status_message(NF_NO_MEMORY));
    how.progress = NULL;
    if (against.given)
        read_option_input("--against", against.text, common.column.text, remember, &how);
    int status = run_filter(&(filter){
        .output = {.kind = NF_RESULT_PUZZLE},
        .fewest = QUICK_CHUNK,
        .keeps_records = true,
        .refuses_marks = true,
        .prepare = find_new,
        .answer = answer,
    });
    nf_form_set_close(seen);
    return status;
}

const command dedupe_command = {
    "dedupe",
    "drop puzzles that are equivalent to earlier ones",
    "Prints each record, with its other columns, unless its puzzle is equivalent to an earlier "
    "one. Headers, comments and unreadable records are kept.",
    options,
    examples,
    .run = run,
};
