#include "ninefold/generate.h"

#include <inttypes.h>

#include "console.h"
#include "ninefold/result.h"
#include "options.h"
#include "output.h"

enum { ROOM = 4096 };

static setting wanted = {.number = 1}, seed, level, rating, symmetry, clues, solution, budget;

static const char *level_choice(unsigned index) {
    return nf_level_name((nf_level)index);
}

static const char *symmetry_choice(unsigned index) {
    return nf_clue_symmetry_name((nf_clue_symmetry)index);
}

static const cli_option options[] = {
    {"number", &wanted, "make N puzzles (default 1)", "N", .kind = VALUE_NUMBER, .letter = 'n'},
    {"seed", &seed, "make the same puzzles each time (default: a new seed, shown by --stats)", "S",
     .kind = VALUE_NUMBER},
    {"level", &level, "the level", "LEVEL", level_choice, .kind = VALUE_CHOICE},
    {"rating", &rating, "a range of ER, such as 2.6-3.4, 9.0- or 4.2", "A-B",
     .kind = VALUE_RATING_RANGE},
    {"symmetry", &symmetry, "how the clues lie", "NAME", symmetry_choice, .kind = VALUE_CHOICE},
    {"clues", &clues, "a range of clues, such as 36-40, -22 or 30", "A-B",
     .kind = VALUE_NUMBER_RANGE},
    {"solution", &solution, .help = "add each puzzle's solution"},
    {"budget", &budget, "stop once N candidate puzzles in a row have failed", "N", .least = 1,
     .kind = VALUE_NUMBER},
    {0},
};

static const example examples[] = {
    {"ninefold generate --level easy --clues 36-40", "Make a puzzle for a beginner."},
    {"ninefold generate -n 20 --level hard --symmetry rotate180 --format grid",
     "Make twenty for a book."},
    {"ninefold generate -n 1000 --seed 1 --solution --format csv -o train.csv",
     "Make a data set that anyone can make again."},
    {0},
};

static nf_request chosen_request(void) {
    nf_request request = {
        .seed = chosen_seed(&seed),
        .budget = budget.number,
        .level = level.given ? level_choice((unsigned)level.number) : NULL,
        .min_rating = (unsigned)rating.number,
        .max_rating = (unsigned)rating.last,
        .min_clues = (unsigned)clues.number,
        .max_clues = (unsigned)clues.last,
        .symmetry = (nf_clue_symmetry)symmetry.number,
    };
    char reason[NF_ADVICE_SIZE];
    if (common.operand_count > 0)
        refuse("generate reads nothing, but was given '%s'; use -n for the number of puzzles, and "
               "-o for a file to write",
               common.operands[0]);
    if (common.append.given || common.column.given)
        refuse("generate reads no records for --append or --column; to add to a file, use >>");
    if (nf_request_refused(&request, reason))
        refuse("%s", reason);
    return request;
}

static bool show_share(void *context, uint64_t done, uint64_t total) {
    (void)total;
    return show_progress(context, done, wanted.number);
}

static nf_status print_puzzles(nf_generator *generator, uint64_t *printed) {
    static nf_grid puzzles[ROOM], solutions[ROOM];
    bool lone = wanted.number == 1 && !common.format.given && output_is_terminal();
    nf_output output = {NF_RESULT_PUZZLE, lone ? NF_FORMAT_GRID : (nf_format)common.format.number,
                        .colour = output_has_colour(), .with_solution = solution.given};
    nf_text text = {0};
    nf_write_header(&text, &output);
    nf_status status = flush_text(&text);
    while (status == NF_OK && *printed < wanted.number) {
        size_t made = 0, room = wanted.number - *printed < ROOM ? wanted.number - *printed : ROOM;
        status = nf_generator_next(generator, room, puzzles, solutions, &made);
        for (size_t i = 0; i < made; i++, ++*printed)
            nf_write_result(&text, &output,
                            &(nf_result){.made = &puzzles[i],
                                         .solution = solution.given ? &solutions[i] : NULL,
                                         .follows = *printed > 0});
        if (status == NF_OK)
            status = flush_text(&text);
    }
    nf_text_free(&text);
    return status;
}

static int run(void) {
    nf_request request = chosen_request();
    nf_options how = chosen_options();
    how.progress = show_share;
    open_output();
    begin_work();

    uint64_t printed = 0;
    nf_generator *generator = NULL;
    nf_status status = nf_generator_open(&request, &how, &generator);
    if (status == NF_OK)
        status = print_puzzles(generator, &printed);
    if (status == NF_EXHAUSTED) {
        char advice[NF_ADVICE_SIZE];
        nf_request_advice(&request, advice);
        say("made %" PRIu64 " of %" PRIu64 ": %s", printed, wanted.number, advice);
    } else if (status != NF_OK && status != NF_IO_ERROR) {
        say("%s", nf_status_message(status));
    }

    /* What was found is kept, but a file is not replaced with nothing. */
    bool fell_short = status == NF_EXHAUSTED, in_vain = fell_short && printed == 0;
    bool complete = close_output(status == NF_OK || (fell_short && !in_vain));
    if (common.stats.given && generator) {
        say_speed(printed, "puzzle", &how);
        say("seed %" PRIu64 ", %" PRIu64 " candidates", request.seed,
            nf_generator_candidates(generator));
    }
    nf_generator_close(generator);
    if (!complete && !in_vain)
        return STATUS_ERROR;
    return fell_short ? STATUS_VERDICT : STATUS_FINE;
}

const command generate_command = {
    "generate",
    "make new puzzles",
    "Makes puzzles that have exactly one solution, no two of them equivalent. Unless --clues asks "
    "for more, a puzzle has no clue to spare. A seed gives the same puzzles on every machine, and "
    "a longer run begins with the shorter one.",
    options,
    examples,
    .reads_nothing = true,
    .run = run,
};
