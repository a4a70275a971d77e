/* Feeds the reader from a file. Each read asks for little more than the caller's arrays will hold,
 * so the text is parsed while it is in the cache and almost none is left to move. */
#include "source.h"

#include <stdlib.h>
#include <string.h>

#include "file.h"

enum {
    BUFFER_SIZE = 2 * NF_RECORD_LIMIT, /* only the part that is used takes memory */
    SMALLEST_READ = 16 << 10,
    LARGEST_READ = NF_RECORD_LIMIT / 2,
    GRACE_MS = 5 /* a writer that is silent for this long may be waiting for us */
};

struct nf_source {
    nf_input input;
    nf_options options;
    nf_reader *reader;
    nf_file file;
    bool opened, finished;
    nf_failure failure; /* held back until the records before it have been given */
    bool text_failed;   /* it came from the reader, so the rest of the text is of no use */

    char *buffer, *lent;
    size_t lent_size;
    const char *text; /* what has been read and not yet consumed */
    size_t length;
    uint64_t consumed, given; /* bytes, and records */
    size_t record_size;       /* the recent average, rounded up */
};

nf_status nf_source_open(const nf_input *input, const nf_read_options *how,
                         const nf_options *options, nf_source **source) {
    if (!input || !source)
        return NF_BAD_ARGUMENT;
    nf_source *made = *source = calloc(1, sizeof *made);
    if (!made)
        return NF_NO_MEMORY;
    made->input = *input;
    made->options = options ? *options : (nf_options){0};
    made->record_size = NF_CELLS + 1;
    if (input->text) {
        made->text = input->text;
        made->length = input->length;
        made->opened = made->file.ended = true;
    } else {
        made->text = made->buffer = malloc(BUFFER_SIZE);
    }
    if (made->text && nf_reader_open(how, &made->reader) == NF_OK)
        return NF_OK;
    nf_source_close(made);
    *source = NULL;
    return NF_NO_MEMORY;
}

void nf_source_close(nf_source *source) {
    if (!source)
        return;
    nf_file_close(&source->file);
    nf_reader_close(source->reader);
    free(source->buffer);
    free(source);
}

uint64_t nf_source_offset(const nf_source *source) {
    if (source->file.coding != NF_FILE_GZIP)
        return source->consumed;
    double share = (double)source->consumed / (double)(source->consumed + source->length + 1);
    return (uint64_t)(share * (double)(source->file.offset - source->file.inflater.avail_in));
}

void nf_source_lend(nf_source *source, char *buffer, size_t size) {
    source->lent = buffer;
    source->lent_size = buffer ? size : 0;
}

bool nf_source_is_spent(const nf_source *source) {
    return source->file.ended && source->length == 0;
}

static bool can_read(const nf_source *source) {
    return !source->file.ended && source->failure.status == NF_OK;
}

static bool goes_on(const nf_source *source) {
    const nf_options *options = &source->options;
    return !options->progress || options->progress(options->context, source->given, 0);
}

/* Reads until `wanted` bytes are at hand, or until reading would have to wait. */
static void top_up(nf_source *source, size_t wanted) {
    if (source->length >= wanted || !can_read(source))
        return;
    bool fits = source->length + SMALLEST_READ <= source->lent_size / 2;
    char *buffer = fits ? source->lent : source->buffer;
    size_t size = fits ? source->lent_size : BUFFER_SIZE;
    source->text = memmove(buffer, source->text, source->length);
    wanted = wanted < source->length + SMALLEST_READ ? source->length + SMALLEST_READ : wanted;
    wanted = wanted < size ? wanted : size;
    /* A few reads may give no text; endless ones must still let the caller cancel. */
    for (int empty = 0; empty < 8 && source->length < wanted && can_read(source) &&
                        nf_file_is_ready(&source->file, 0);) {
        size_t count;
        nf_file_read(&source->file, buffer + source->length, wanted - source->length, &count,
                     &source->failure);
        source->length += count;
        empty += count == 0;
    }
}

static nf_status parse(nf_source *source, nf_sequel sequel, nf_records *records) {
    size_t used = 0;
    nf_problem problem;
    nf_status status =
        nf_read(source->reader, source->text, source->length, sequel, records, &used, &problem);
    source->text += used;
    source->length -= used;
    source->consumed += used;
    source->given += records->count;
    if (records->count > 0)
        source->record_size = (used + records->count - 1) / records->count;
    source->finished = sequel == NF_INPUT_ENDS && records->count < records->capacity;
    if (status == NF_BAD_INPUT) {
        source->failure = (nf_failure){.status = status, .problem = problem};
        source->text_failed = true;
    }
    return status == NF_BAD_INPUT ? NF_OK : status;
}

/* Waits for more text, unless what is at hand makes a record once its writer pauses. */
static nf_status await_text(nf_source *source, nf_records *records) {
    if (source->length > 0 && !nf_file_is_ready(&source->file, GRACE_MS)) {
        nf_status status = parse(source, NF_INPUT_PAUSES, records);
        if (status != NF_OK || records->count > 0 || source->text_failed)
            return status;
    }
    do {
        if (!goes_on(source))
            return NF_CANCELLED;
    } while (!nf_file_is_ready(&source->file, NF_PATIENCE_MS));
    return NF_OK;
}

static nf_status fill(nf_source *source, nf_records *records) {
    size_t wanted = records->capacity < LARGEST_READ / (source->record_size + 1)
                        ? records->capacity * source->record_size
                        : LARGEST_READ;
    while (!source->finished && !source->text_failed) {
        top_up(source, wanted);
        bool ends = source->file.ended && source->failure.status == NF_OK;
        nf_status status = parse(source, ends ? NF_INPUT_ENDS : NF_INPUT_CONTINUES, records);
        if (status == NF_OK && records->count == 0 && can_read(source))
            status = await_text(source, records);
        if (status != NF_OK || records->count > 0 || source->failure.status != NF_OK)
            return status;
        /* The record at hand will be scanned again from its start, so grow by doubling. */
        wanted = wanted > 2 * source->length ? wanted : 2 * source->length + 1;
    }
    return NF_OK;
}

nf_status nf_source_next(nf_source *source, nf_records *records, nf_failure *failure) {
    if (!source || !records || records->capacity == 0)
        return NF_BAD_ARGUMENT;
    records->count = records->plain = 0;
    if (!source->opened)
        nf_file_open(&source->file, &source->input, &source->failure);
    source->opened = true;
    nf_failure outcome = {.status = fill(source, records)};
    if (outcome.status == NF_OK && records->count == 0)
        outcome = source->failure;
    if (failure)
        *failure = outcome;
    return outcome.status;
}
