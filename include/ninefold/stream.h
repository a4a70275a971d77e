/* Files of records: reading them, plain or gzipped, and working through them on threads in
 * bounded memory. These calls are in libninefold_stream, which needs zlib and POSIX. */
#ifndef NINEFOLD_STREAM_H
#define NINEFOLD_STREAM_H

#include "read.h"

/* One input: `text` if that is not NULL, else the file at `path` if that is not NULL, else the
 * descriptor `fd`, which is left open. */
typedef struct nf_input {
    const char *text;
    size_t length; /* of `text` */
    const char *path;
    int fd;
} nf_input;

/* Why an input could not be read to its end. */
typedef struct nf_failure {
    nf_status status;   /* NF_OK if nothing failed */
    int error;          /* the errno of NF_IO_ERROR */
    nf_problem problem; /* the cause of NF_BAD_INPUT */
} nf_failure;

/* The records of one input, for a caller that would rather pull. One thread at a time. */
typedef struct nf_source nf_source;

/* Starts reading `input`; a file that cannot be opened fails the first nf_source_next. The strings
 * of `input` and `how` must outlive the source, which the caller closes. `how` may be NULL, and
 * so may `options`, whose progress callback can cancel a wait for a pipe or a terminal. */
NF_API nf_status nf_source_open(const nf_input *input, const nf_read_options *how,
                                const nf_options *options, nf_source **source);

/* Replaces the contents of `records` with the next ones: none at the end of the input, and
 * otherwise at least one, without waiting for more. Their `text` is valid until the next call.
 *
 * A failure comes with no records, after all those before it; *failure, unless NULL, describes
 * it. After NF_CANCELLED, another call carries on from the same place. */
NF_API nf_status nf_source_next(nf_source *source, nf_records *records, nf_failure *failure);

/* Frees `source`, which may be NULL. */
NF_API void nf_source_close(nf_source *source);

/* Consecutive records of one input, lent to a job's `work` until it returns. */
typedef struct nf_chunk {
    /* Numbered from 0 across all inputs. Their `text` may be used only under `keep_text`, or if
     * they are not all NF_RECORD_GRID. */
    nf_records records;

    size_t input;       /* an index into the job's inputs */
    nf_failure failure; /* a chunk without records reports that this input failed */
    unsigned worker;    /* below the number of threads; no two running chunks share one */

    /* For calls made on this chunk: the job's kernel, one thread, and a progress callback that
     * cancels them once the job has stopped. */
    nf_options options;
} nf_chunk;

enum { NF_CHUNK_LIMIT = 4096 }; /* the most records in a chunk; fewer on many threads */

typedef struct nf_job {
    const nf_input *inputs;
    size_t input_count;
    nf_read_options how;

    /* Bounds on the records in a chunk; 0 means 1 and NF_CHUNK_LIMIT. Chunks start at `fewest`,
     * and grow while they take under a few milliseconds. A pipe that pauses gives smaller ones. */
    size_t fewest, most;

    /* Answers a chunk through nf_chunk_write. Runs on several threads at once. Any status but
     * NF_OK stops the job; NF_OK for a failed input goes on to the next input. */
    nf_status (*work)(void *context, nf_chunk *chunk);

    /* Takes the output, in input order and one call at a time, on any thread. Any status but
     * NF_OK stops the job. May be NULL if `work` writes nothing. */
    nf_status (*write)(void *context, const char *bytes, size_t length);

    void *context;
} nf_job;

/* Runs `job` over all its inputs, and returns the first status that stopped it, or NF_OK.
 * `options` may be NULL. Its progress callback counts finished records; `total` is an estimate
 * from the sizes of the files. Threads start only as chunks need them, up to 16 or the number of
 * cores, whichever is more, and all have ended on return. Buffers take under 20 MB, whatever the
 * input and the number of threads. */
NF_API nf_status nf_run_job(const nf_job *job, const nf_options *options);

/* Adds to the output of `chunk`, which may be of any size: when too much is held back, this waits
 * for the chunk's turn. Returns NF_CANCELLED once the job has stopped. Pieces of 32 KB or more
 * are not copied if the turn has come. */
NF_API nf_status nf_chunk_write(nf_chunk *chunk, const char *bytes, size_t length);

/* Waits until every earlier chunk is finished and written, and writes this one's output so far.
 * What `work` does from then on happens in input order and one chunk at a time: it may use shared
 * state, print messages, or spend every core on one record. Returns NF_CANCELLED once the job has
 * stopped. */
NF_API nf_status nf_chunk_await_turn(nf_chunk *chunk);

#endif
