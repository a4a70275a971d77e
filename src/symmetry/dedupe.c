/* Takes a batch in slices, so that the forms in hand need little memory however long it is. */
#include <stdlib.h>

#include "core/workers.h"
#include "ninefold/symmetry.h"

enum { PUZZLES_PER_THREAD = 8192 };

/* Lets the caller hear of the whole batch rather than of one slice. */
typedef struct slicing {
    const nf_options *options;
    size_t done, total;
} slicing;

static bool report_whole_batch(void *context, uint64_t done, uint64_t total) {
    const slicing *slices = context;
    (void)total;
    return nf_report(slices->options, slices->done + done, slices->total);
}

nf_status nf_dedupe(nf_form_set *seen, const nf_grid *puzzles, size_t count,
                    const nf_options *options, bool *is_new) {
    nf_status status =
        seen && (puzzles || count == 0) ? nf_check_options(options) : NF_BAD_ARGUMENT;
    if (status != NF_OK || count == 0)
        return status;
    slicing slices = {options, 0, count};
    nf_options slice_options = options ? *options : (nf_options){0};
    slice_options.progress = report_whole_batch;
    slice_options.context = &slices;

    size_t length = PUZZLES_PER_THREAD * (slice_options.threads ? slice_options.threads : 1);
    length = length < count ? length : count;
    nf_grid *forms = malloc(length * sizeof *forms);
    if (!forms)
        return NF_NO_MEMORY;
    for (; status == NF_OK && slices.done < count; slices.done += length) {
        length = length < count - slices.done ? length : count - slices.done;
        status = nf_canon_batch(puzzles + slices.done, length, &slice_options, forms);
        if (status == NF_OK)
            status = nf_form_set_add(seen, forms, length, is_new ? is_new + slices.done : NULL);
    }
    free(forms);
    return status;
}
