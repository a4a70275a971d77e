/* The bytes of a file, a pipe or a terminal, inflated if they are gzip. */
#ifndef NF_STREAM_FILE_H
#define NF_STREAM_FILE_H

#include <zlib.h>

#include "ninefold/stream.h"

typedef struct nf_file {
    int fd;
    bool owned;   /* we opened it */
    bool regular; /* reading never waits */
    bool ended, widened;
    uint64_t offset; /* bytes taken from `fd` */

    enum { NF_FILE_UNKNOWN, NF_FILE_PLAIN, NF_FILE_GZIP } coding;
    z_stream inflater;
    unsigned char *packed;
    bool in_member;  /* a gzip file is a series of members, and must not end inside one */
    bool has_output; /* the inflater may give more without more input */
} nf_file;

/* Each of these fills *failure and returns its status, or returns NF_OK. */

nf_status nf_file_open(nf_file *file, const nf_input *input, nf_failure *failure);

/* Reads up to `size` bytes. It may read none without the file having ended. */
nf_status nf_file_read(nf_file *file, char *bytes, size_t size, size_t *count, nf_failure *failure);

/* Whether nf_file_read can go ahead without waiting; waits that long for it to become so. */
bool nf_file_is_ready(const nf_file *file, int milliseconds);

/* May follow a failed open. */
void nf_file_close(nf_file *file);

/* The size of `input`, or 0 if it is not known ahead. */
uint64_t nf_input_size(const nf_input *input);

#endif
