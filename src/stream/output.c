/* Puts the output of chunks in input order. A chunk whose turn has not come keeps its output in a
 * buffer; once the buffers are over budget it waits for its turn instead, which needs none. */
#include <stdlib.h>
#include <string.h>

#include "run.h"

enum { WORTH_A_WRITE = 32 << 10, OUTPUT_BUDGET = 4 << 20, SMALLEST_BUFFER = 256 };

static nf_status outcome(const nf_run *run) {
    return run->status == NF_OK ? NF_OK : NF_CANCELLED;
}

static void emit(nf_run *run, const char *bytes, size_t length) {
    if (length == 0 || run->status != NF_OK)
        return;
    const nf_job *job = run->job;
    nf_status status = job->write ? job->write(job->context, bytes, length) : NF_BAD_ARGUMENT;
    if (status != NF_OK)
        nf_stop_run(run, status);
}

static void flush(nf_run *run, nf_buffer *output) {
    emit(run, output->bytes, output->length);
    output->length = 0;
}

/* Makes room for `length` more bytes, if the budget and memory allow. */
static bool reserve(nf_run *run, nf_buffer *output, size_t length) {
    if (length <= output->capacity - output->length)
        return true;
    if (length > OUTPUT_BUDGET)
        return false;
    size_t capacity = output->length + length + output->capacity / 2 + SMALLEST_BUFFER;
    pthread_mutex_lock(&run->lock);
    size_t held = run->output_held - output->capacity + capacity;
    char *bytes = held <= OUTPUT_BUDGET ? realloc(output->bytes, capacity) : NULL;
    if (bytes) {
        run->output_held = held;
        *output = (nf_buffer){bytes, output->length, capacity};
    }
    pthread_mutex_unlock(&run->lock);
    return bytes != NULL;
}

nf_status nf_chunk_await_turn(nf_chunk *chunk) {
    if (!chunk)
        return NF_BAD_ARGUMENT;
    nf_hand *hand = (nf_hand *)chunk;
    nf_run *run = hand->run;
    if (run->turn != hand->ticket) {
        pthread_mutex_lock(&run->lock);
        while (run->turn != hand->ticket && run->status == NF_OK)
            nf_await_change(hand, &run->turn_passed);
        pthread_mutex_unlock(&run->lock);
    }
    flush(run, &hand->output);
    return outcome(run);
}

nf_status nf_chunk_write(nf_chunk *chunk, const char *bytes, size_t length) {
    if (!chunk || (!bytes && length > 0))
        return NF_BAD_ARGUMENT;
    nf_hand *hand = (nf_hand *)chunk;
    nf_run *run = hand->run;
    nf_buffer *output = &hand->output;
    if (length == 0)
        return outcome(run);
    bool has_turn = run->turn == hand->ticket;
    if ((has_turn && length >= WORTH_A_WRITE) || !reserve(run, output, length)) {
        nf_chunk_await_turn(chunk);
        emit(run, bytes, length);
    } else {
        memcpy(output->bytes + output->length, bytes, length);
        output->length += length;
        if (has_turn && output->length >= WORTH_A_WRITE)
            flush(run, output);
    }
    return outcome(run);
}

/* Keeps a few buffers, since a fresh one costs a page fault for every fifty lines. */
static void recycle(nf_run *run, nf_buffer output) {
    if (run->spare_count < NF_SPARES && output.capacity <= OUTPUT_BUDGET / (2 * NF_SPARES)) {
        run->spares[run->spare_count++] = output;
    } else {
        run->output_held -= output.capacity;
        free(output.bytes);
    }
}

void nf_deliver(nf_hand *hand) {
    nf_run *run = hand->run;
    pthread_mutex_lock(&run->lock);
    nf_parcel mine = {hand->output, true}, *parcel = &mine;
    if (run->turn != hand->ticket)
        run->parcels[hand->ticket % NF_BACKLOG] = mine;
    for (uint64_t ticket = hand->ticket; ticket == run->turn && parcel && parcel->waiting;) {
        nf_buffer output = parcel->output;
        *parcel = (nf_parcel){{NULL, 0, 0}, false};
        if (output.length > 0) {
            pthread_mutex_unlock(&run->lock);
            flush(run, &output);
            pthread_mutex_lock(&run->lock);
        }
        if (output.bytes)
            recycle(run, output);
        run->turn = ++ticket;
        parcel = run->parcels ? &run->parcels[ticket % NF_BACKLOG] : NULL;
    }
    hand->output = run->spare_count > 0 ? run->spares[--run->spare_count] : (nf_buffer){NULL, 0, 0};
    pthread_cond_broadcast(&run->turn_passed);
    pthread_mutex_unlock(&run->lock);
}
