/* Generating puzzles, and putting another form of the loaded puzzle in its place. */
#include "bridge.h"
#include "ninefold/generate.h"
#include "ninefold/symmetry.h"

enum { ROOM = 512, ANY_LEVEL = -1 };

static nf_request request;

/* Returns a failure if no puzzle can meet the request. */
int EXPORT(set_request)(uint64_t seed, uint64_t budget, int level, nf_clue_symmetry symmetry,
                        unsigned min_rating, unsigned max_rating, unsigned min_clues,
                        unsigned max_clues) {
    const char *name = level == ANY_LEVEL ? NULL : nf_level_name(level);
    request =
        (nf_request){seed, budget, name, min_rating, max_rating, min_clues, max_clues, symmetry};
    char reason[NF_ADVICE_SIZE];
    return nf_request_refused(&request, reason) ? nf_js_fail(NF_BAD_ARGUMENT, reason) : 0;
}

static nf_status deliver_next(nf_generator *generator, size_t *wanted) {
    static nf_grid puzzles[ROOM], solutions[ROOM];
    size_t made = 0, room = *wanted < ROOM ? *wanted : ROOM;
    nf_status status = nf_generator_next(generator, room, puzzles, solutions, &made);
    nf_text *text = nf_js_new_reply();
    for (size_t i = 0; i < made; i++) {
        nf_write_grid(text, &puzzles[i]);
        nf_write_grid(text, &solutions[i]);
    }
    *wanted -= made;
    if (status != NF_OK || text->failed)
        return text->failed ? NF_NO_MEMORY : status;
    return nf_js_deliver(made) ? NF_OK : NF_CANCELLED;
}

/* Delivers each puzzle as 81 characters, and its solution as 81 more. */
int EXPORT(generate)(size_t wanted) {
    nf_generator *generator = NULL;
    nf_status status = nf_generator_open(&request, &nf_js.options, &generator);
    while (status == NF_OK && wanted > 0)
        status = deliver_next(generator, &wanted);
    nf_generator_close(generator);
    if (status != NF_EXHAUSTED)
        return nf_js_result(status, 0);
    char advice[NF_ADVICE_SIZE];
    nf_request_advice(&request, advice);
    return nf_js_fail(status, advice);
}

int EXPORT(minimize)(bool seeded, uint64_t seed) {
    nf_grid minimal;
    nf_verdict verdict = NF_NONE;
    nf_status status =
        nf_minimize(&nf_js.puzzle.grid, seeded ? &seed : NULL, &nf_js.options, &minimal, &verdict);
    if (status == NF_OK && verdict == NF_UNIQUE)
        nf_js.puzzle.grid = minimal;
    return nf_js_result(status, verdict);
}

int EXPORT(canon)(void) {
    return nf_js_result(nf_canon(&nf_js.puzzle.grid, NULL, &nf_js.puzzle.grid), 0);
}

int EXPORT(shuffle)(uint64_t seed) {
    nf_transform transform;
    nf_transform_random(seed, 0, 0, &transform);
    return nf_js_result(nf_transform_apply(&transform, &nf_js.puzzle.grid, &nf_js.puzzle.grid), 0);
}
