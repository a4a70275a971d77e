/* Deals the records of a job to threads, in chunks sized to the work. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "file.h"
#include "run.h"
#include "source.h"

enum {
    RECORD_BUDGET = 3 * NF_CHUNK_LIMIT, /* among all threads; a record takes up to 436 bytes */
    TEXT_BUDGET = 2 << 20,
    USEFUL_THREADS = 16, /* or the number of cores, if that is more */

    /* A long chunk keeps the solver's lanes full, and a short one keeps threads level. */
    GROW_BELOW_MS = 16,
    SHRINK_ABOVE_MS = 64
};

static size_t clamp(size_t value, size_t low, size_t high) {
    return value < low ? low : value > high ? high : value;
}

void nf_stop_run(nf_run *run, nf_status status) {
    pthread_mutex_lock(&run->lock);
    if (run->status == NF_OK)
        run->status = status;
    pthread_cond_broadcast(&run->may_read);
    pthread_cond_broadcast(&run->turn_passed);
    pthread_mutex_unlock(&run->lock);
}

/* The progress callback of a chunk. */
static bool keep_working(void *context, uint64_t done, uint64_t total) {
    nf_hand *hand = context;
    nf_run *run = hand->run;
    const nf_options *options = &run->options;
    done = run->done;
    total = run->total;
    if (hand == run->hands && options->progress && run->status == NF_OK &&
        !options->progress(options->context, done, total && total < done ? done : total))
        nf_stop_run(run, NF_CANCELLED);
    return run->status == NF_OK;
}

/* The progress callback of a source. */
static bool keep_reading(void *context, uint64_t done, uint64_t total) {
    return keep_working(((nf_run *)context)->reader, done, total);
}

void nf_await_change(nf_hand *hand, pthread_cond_t *change) {
    nf_run *run = hand->run;
    if (hand != run->hands || !run->options.progress) {
        pthread_cond_wait(change, &run->lock);
        return;
    }
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NF_PATIENCE_MS * 1000000L;
    until.tv_sec += until.tv_nsec / 1000000000L;
    until.tv_nsec %= 1000000000L;
    pthread_cond_timedwait(change, &run->lock, &until);
    pthread_mutex_unlock(&run->lock);
    keep_working(hand, 0, 0);
    pthread_mutex_lock(&run->lock);
}

/* Keeps the records' text from being overwritten by another thread's read. */
static nf_status keep_text(nf_hand *hand) {
    nf_records *records = &hand->chunk.records;
    const nf_record *last = &records->records[records->count - 1];
    const char *original = records->records[0].text;
    size_t length = (size_t)(last->text - original) + last->length + last->ending;
    if (hand->window && (uintptr_t)original - (uintptr_t)hand->window < hand->run->window_size)
        return NF_OK;
    nf_buffer *text = &hand->text;
    if (length >= text->capacity) {
        free(text->bytes);
        size_t capacity = length + length / 8 + 1;
        *text = (nf_buffer){malloc(capacity), 0, capacity};
        if (!text->bytes)
            return NF_NO_MEMORY;
    }
    memcpy(text->bytes, original, length);
    text->length = length;
    for (size_t i = 0; i < records->count; i++)
        records->records[i].text = text->bytes + (records->records[i].text - original);
    return NF_OK;
}

/* Numbers the records across inputs, and estimates how many there will be. */
static void count_records(nf_run *run, nf_records *records) {
    for (size_t i = 0; i < records->count && run->first_number > 0; i++)
        records->records[i].number += run->first_number;
    const nf_record *last = &records->records[records->count - 1];
    run->numbered = last->number + (last->kind < NF_RECORD_HEADER);
    uint64_t bytes = run->earlier_bytes + nf_source_offset(run->source);
    if (run->all_bytes > 0 && bytes > 0)
        run->total =
            (uint64_t)((double)run->numbered * (double)run->all_bytes / (double)bytes + 0.5);
}

/* The size of the next chunk. Near the end it shrinks, so that the threads finish together. */
static size_t next_size(const nf_run *run) {
    uint64_t size = run->chunk_size, total = run->total;
    if (run->threads > 1 && total > run->numbered && (total - run->numbered) / run->threads < size)
        size = (total - run->numbered) / run->threads;
    return clamp((size_t)size, run->fewest, run->most);
}

/* Fills the hand's chunk with records or with an input's failure. Neither means the end. */
static nf_status read_chunk(nf_hand *hand) {
    nf_run *run = hand->run;
    const nf_job *job = run->job;
    nf_chunk *chunk = &hand->chunk;
    const nf_options options = {.progress = keep_reading, .context = run};
    run->reader = hand;
    if (!hand->window)
        hand->window = malloc(run->window_size);
    chunk->records.count = 0;
    chunk->failure.status = NF_OK;
    while (run->input < job->input_count && chunk->failure.status == NF_OK) {
        const nf_input *input = &job->inputs[chunk->input = run->input];
        if (!run->source && nf_source_open(input, &job->how, &options, &run->source) != NF_OK)
            return NF_NO_MEMORY;
        nf_source_lend(run->source, hand->window, run->window_size);
        chunk->records.capacity = next_size(run);
        nf_status status = nf_source_next(run->source, &chunk->records, &chunk->failure);
        chunk->records.capacity = run->most;
        if (chunk->records.count > 0) {
            count_records(run, &chunk->records);
            bool needs_text = job->how.keep_text || chunk->records.plain < chunk->records.count;
            return needs_text ? keep_text(hand) : NF_OK;
        }
        if (status != NF_OK && status != NF_IO_ERROR && status != NF_BAD_INPUT)
            return status;
        run->earlier_bytes += nf_source_offset(run->source);
        run->first_number = run->numbered;
        nf_source_close(run->source);
        run->source = NULL;
        run->input++;
    }
    return NF_OK;
}

static bool may_read(const nf_run *run) {
    return !run->reading && run->tickets - run->turn < NF_BACKLOG && run->text_held < TEXT_BUDGET;
}

static void *work(void *argument);

/* Called with the lock held. If no thread can be made, the others do its share. */
static void start_thread(nf_run *run) {
    nf_hand *hand = &run->hands[run->started];
    hand->run = run;
    hand->chunk.worker = run->started;
    if (nf_records_open(&hand->chunk.records, run->most) == NF_OK &&
        pthread_create(&hand->thread, NULL, work, hand) == 0) {
        run->started++;
        run->working++;
    } else {
        nf_records_close(&hand->chunk.records);
    }
}

/* Returns false when there are no more chunks. */
static bool take_chunk(nf_hand *hand) {
    nf_run *run = hand->run;
    pthread_mutex_lock(&run->lock);
    run->idle++;
    while (run->status == NF_OK && !run->exhausted && !may_read(run))
        nf_await_change(hand, &run->may_read);
    run->idle--;
    bool reads = run->status == NF_OK && !run->exhausted;
    run->reading |= reads;
    pthread_mutex_unlock(&run->lock);
    if (!reads)
        return false;

    nf_status status = read_chunk(hand);
    if (status != NF_OK)
        nf_stop_run(run, status);
    bool taken = status == NF_OK && (hand->chunk.records.count > 0 || hand->chunk.failure.status);
    bool more =
        run->input + 1 < run->job->input_count || (run->source && !nf_source_is_spent(run->source));

    pthread_mutex_lock(&run->lock);
    run->reading = false;
    run->exhausted = !taken;
    if (taken) {
        hand->ticket = run->tickets++;
        run->text_held += hand->text.length;
        if (more && run->idle == 0 && run->started < run->threads)
            start_thread(run);
        pthread_cond_signal(&run->may_read);
    } else {
        pthread_cond_broadcast(&run->may_read);
    }
    pthread_mutex_unlock(&run->lock);
    return taken;
}

static int64_t milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void adjust_size(nf_run *run, size_t count, int64_t elapsed) {
    if (elapsed > SHRINK_ABOVE_MS)
        run->chunk_size = count / 2;
    else if (elapsed < GROW_BELOW_MS && 2 * count > run->chunk_size)
        run->chunk_size = 2 * count;
}

/* Counts a delivered chunk, and lets go of its text. */
static void retire_chunk(nf_hand *hand) {
    nf_run *run = hand->run;
    const nf_records *records = &hand->chunk.records;
    if (records->count > 0) {
        const nf_record *last = &records->records[records->count - 1];
        run->done += last->number + (last->kind < NF_RECORD_HEADER) - records->records[0].number;
    }
    pthread_mutex_lock(&run->lock);
    run->text_held -= hand->text.length;
    if (run->idle > 0 && may_read(run))
        pthread_cond_signal(&run->may_read);
    pthread_mutex_unlock(&run->lock);
    hand->text.length = 0;
    if (hand->text.capacity > TEXT_BUDGET / run->threads) {
        free(hand->text.bytes);
        hand->text = (nf_buffer){NULL, 0, 0};
    }
}

static void *work(void *argument) {
    nf_hand *hand = argument;
    nf_run *run = hand->run;
    while (take_chunk(hand)) {
        hand->chunk.options = (nf_options){run->options.kernel, 1, keep_working, hand};
        int64_t start = milliseconds();
        nf_status status = run->job->work(run->job->context, &hand->chunk);
        if (status != NF_OK)
            nf_stop_run(run, status);
        adjust_size(run, hand->chunk.records.count, milliseconds() - start);
        nf_deliver(hand);
        retire_chunk(hand);
        keep_working(hand, 0, 0);
    }
    pthread_mutex_lock(&run->lock);
    run->working--;
    pthread_cond_broadcast(&run->turn_passed);
    while (hand == run->hands && run->working > 0)
        nf_await_change(hand, &run->turn_passed);
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* The size of all inputs together, or 0 if any is unknown. */
static uint64_t total_size(const nf_job *job) {
    uint64_t total = 0;
    for (size_t i = 0; i < job->input_count; i++) {
        uint64_t size = nf_input_size(&job->inputs[i]);
        if (size == 0)
            return 0;
        total += size;
    }
    return total;
}

static nf_status open_run(nf_run *run) {
    const nf_job *job = run->job;
    run->threads = run->options.threads > 0 ? run->options.threads : 1;
    if (run->threads > USEFUL_THREADS)
        run->threads = (unsigned)clamp(nf_core_count(), USEFUL_THREADS, run->threads);
    size_t share = clamp(RECORD_BUDGET / run->threads, 1, NF_CHUNK_LIMIT);
    run->most = job->most > 0 && job->most < share ? job->most : share;

    run->chunk_size = run->fewest = clamp(job->fewest, 1, run->most);
    run->window_size = TEXT_BUDGET / run->threads;
    run->all_bytes = total_size(job);
    run->started = run->working = 1;

    run->hands = calloc(run->threads, sizeof *run->hands);
    if (run->threads > 1)
        run->parcels = calloc(NF_BACKLOG, sizeof *run->parcels);
    if (!run->hands || (run->threads > 1 && !run->parcels))
        return NF_NO_MEMORY;
    run->hands[0].run = run;
    return nf_records_open(&run->hands[0].chunk.records, run->most);
}

static void close_run(nf_run *run) {
    for (unsigned i = 0; run->hands && i < run->started; i++) {
        if (i > 0)
            pthread_join(run->hands[i].thread, NULL);
        nf_records_close(&run->hands[i].chunk.records);
        free(run->hands[i].output.bytes);
        free(run->hands[i].text.bytes);
        free(run->hands[i].window);
    }
    for (unsigned i = 0; i < run->spare_count; i++)
        free(run->spares[i].bytes);
    nf_source_close(run->source);
    free(run->parcels);
    free(run->hands);
    pthread_cond_destroy(&run->turn_passed);
    pthread_cond_destroy(&run->may_read);
    pthread_mutex_destroy(&run->lock);
}

nf_status nf_run_job(const nf_job *job, const nf_options *options) {
    if (!job || !job->work || (!job->inputs && job->input_count > 0) ||
        (options && options->threads > NF_MAX_THREADS))
        return NF_BAD_ARGUMENT;
    nf_run run = {
        .job = job,
        .options = options ? *options : (nf_options){0},
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .may_read = PTHREAD_COND_INITIALIZER,
        .turn_passed = PTHREAD_COND_INITIALIZER,
    };
    nf_status status = open_run(&run);
    if (status == NF_OK)
        work(&run.hands[0]);
    close_run(&run);
    return status == NF_OK ? run.status : status;
}
