/* A job in progress. Every thread does the same: read a chunk, work on it, write it. Reading is one
 * thread at a time and deals out tickets (job.c); writing goes by ticket (output.c). A chunk
 * therefore stays in one core's cache, and no thread idles as a mere reader or writer. */
#ifndef NF_STREAM_RUN_H
#define NF_STREAM_RUN_H

#include <pthread.h>
#include <stdatomic.h>

#include "ninefold/stream.h"

enum {
    NF_BACKLOG = 4096, /* chunks that may finish while an earlier one is still at work */
    NF_SPARES = 4
};

typedef struct nf_buffer {
    char *bytes;
    size_t length, capacity;
} nf_buffer;

/* The output of a chunk that finished before its turn. */
typedef struct nf_parcel {
    nf_buffer output;
    bool waiting;
} nf_parcel;

typedef struct nf_run nf_run;

typedef struct nf_hand {
    nf_chunk chunk; /* first, so that a chunk leads to its thread */
    nf_run *run;
    pthread_t thread;
    uint64_t ticket;
    nf_buffer output;
    char *window;   /* where it reads, run->window_size bytes; may be NULL */
    nf_buffer text; /* a copy of the chunk's text, if that is needed and lies elsewhere */
} nf_hand;

struct nf_run {
    const nf_job *job;
    nf_options options;
    nf_hand *hands; /* hands[0] is the calling thread */
    unsigned threads;
    size_t window_size;
    size_t fewest, most; /* records in a chunk */

    _Atomic nf_status status;
    _Atomic uint64_t turn; /* the ticket that may write; changed under `lock` */
    _Atomic uint64_t done, total;
    _Atomic size_t chunk_size;

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t may_read, turn_passed;
    bool reading, exhausted;
    unsigned started, working, idle;
    uint64_t tickets;
    size_t text_held, output_held;
    nf_parcel *parcels; /* by ticket, modulo NF_BACKLOG; NULL on one thread */
    nf_buffer spares[NF_SPARES];
    unsigned spare_count;

    /* These belong to whichever thread is reading. */
    nf_hand *reader;
    nf_source *source;
    size_t input;
    uint64_t numbered, first_number; /* records so far, and before this input */
    uint64_t all_bytes, earlier_bytes;
};

/* Stops the job, unless it has stopped already. The lock must not be held. */
void nf_stop_run(nf_run *run, nf_status status);

/* Waits on `change`, with the lock held, for a short while at most. The calling thread of the job
 * reports progress meanwhile. */
void nf_await_change(nf_hand *hand, pthread_cond_t *change);

/* Writes the output of a finished chunk, or leaves it for the thread whose turn comes before. */
void nf_deliver(nf_hand *hand);

#endif
