/* zlib's gzread would be shorter, but it holds back a pipe's lines until its buffer is full. */
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PACKED_SIZE = 64 << 10,
    WIDE_PIPE = 1 << 20,
    GZIP_FIRST_BYTE = 0x1F,
    GZIP_WINDOW = 16 + MAX_WBITS
};

static nf_status fail(nf_failure *failure, nf_status status) {
    *failure = (nf_failure){.status = status, .error = status == NF_IO_ERROR ? errno : 0};
    if (status == NF_BAD_INPUT)
        failure->problem.cause = NF_FAULT_GZIP;
    return status;
}

nf_status nf_file_open(nf_file *file, const nf_input *input, nf_failure *failure) {
    *file = (nf_file){.fd = input->fd};
    if (input->path) {
        file->fd = open(input->path, O_RDONLY | O_CLOEXEC);
        file->owned = file->fd >= 0;
        if (!file->owned)
            return fail(failure, NF_IO_ERROR);
    }
    struct stat facts;
    if (fstat(file->fd, &facts) != 0)
        return fail(failure, NF_IO_ERROR);
    file->regular = S_ISREG(facts.st_mode);
    return NF_OK;
}

void nf_file_close(nf_file *file) {
    if (file->coding == NF_FILE_GZIP)
        inflateEnd(&file->inflater);
    free(file->packed);
    if (file->owned)
        close(file->fd);
}

bool nf_file_is_ready(const nf_file *file, int milliseconds) {
    if (file->regular || file->ended || file->has_output || file->inflater.avail_in > 0)
        return true;
    struct pollfd watch = {.fd = file->fd, .events = POLLIN};
    int events = poll(&watch, 1, milliseconds);
    return events > 0 || (events < 0 && errno != EINTR); /* the read will report an error */
}

/* With a pipe wider than a chunk, its writer can go on while we work. */
static void widen_pipe(nf_file *file) {
#ifdef F_SETPIPE_SZ
    if (fcntl(file->fd, F_GETPIPE_SZ) < WIDE_PIPE)
        fcntl(file->fd, F_SETPIPE_SZ, WIDE_PIPE); /* a refusal costs only speed */
#endif
    file->widened = true;
}

static nf_status read_raw(nf_file *file, void *bytes, size_t size, size_t *count,
                          nf_failure *failure) {
    ssize_t result = read(file->fd, bytes, size);
    *count = result > 0 ? (size_t)result : 0;
    file->offset += *count;
    file->ended = result == 0;
    if (result > 0 && file->offset >= WIDE_PIPE && !file->regular && !file->widened)
        widen_pipe(file);
    return result >= 0 || errno == EINTR || errno == EAGAIN ? NF_OK : fail(failure, NF_IO_ERROR);
}

static nf_status start_gzip(nf_file *file, const char *bytes, size_t count, nf_failure *failure) {
    file->packed = malloc(PACKED_SIZE);
    if (!file->packed || inflateInit2(&file->inflater, GZIP_WINDOW) != Z_OK)
        return fail(failure, NF_NO_MEMORY);
    file->coding = NF_FILE_GZIP;
    file->inflater.next_in = memcpy(file->packed, bytes, count);
    file->inflater.avail_in = (uInt)count;
    return NF_OK;
}

static nf_status read_gzip(nf_file *file, char *bytes, size_t size, size_t *count,
                           nf_failure *failure) {
    z_stream *inflater = &file->inflater;
    if (inflater->avail_in == 0 && !file->has_output) {
        size_t packed;
        if (read_raw(file, file->packed, PACKED_SIZE, &packed, failure) != NF_OK)
            return failure->status;
        if (file->ended && file->in_member)
            return fail(failure, NF_BAD_INPUT);
        inflater->next_in = file->packed;
        inflater->avail_in = (uInt)packed;
    }
    while (!file->in_member && inflater->avail_in > 0 && *inflater->next_in == 0) {
        inflater->next_in++; /* padding, which gzip allows after the last member */
        inflater->avail_in--;
    }
    if (!file->in_member && inflater->avail_in == 0)
        return NF_OK;

    inflater->next_out = (Bytef *)bytes;
    inflater->avail_out = (uInt)size;
    int result = inflate(inflater, Z_SYNC_FLUSH);
    *count = size - inflater->avail_out;
    file->in_member = result != Z_STREAM_END;
    file->has_output = file->in_member && inflater->avail_out == 0;
    if (result == Z_STREAM_END)
        result = inflateReset(inflater);
    if (result == Z_OK || result == Z_BUF_ERROR)
        return NF_OK;
    return fail(failure, result == Z_MEM_ERROR ? NF_NO_MEMORY : NF_BAD_INPUT);
}

nf_status nf_file_read(nf_file *file, char *bytes, size_t size, size_t *count,
                       nf_failure *failure) {
    *count = 0;
    if (file->coding == NF_FILE_GZIP)
        return read_gzip(file, bytes, size, count, failure);
    if (file->coding == NF_FILE_PLAIN)
        return read_raw(file, bytes, size, count, failure);

    nf_status status =
        read_raw(file, bytes, size < PACKED_SIZE ? size : PACKED_SIZE, count, failure);
    if (*count == 0)
        return status;
    if (bytes[0] != GZIP_FIRST_BYTE) { /* a control character, which starts no text */
        file->coding = NF_FILE_PLAIN;
        return NF_OK;
    }
    status = start_gzip(file, bytes, *count, failure);
    *count = 0;
    return status;
}

uint64_t nf_input_size(const nf_input *input) {
    if (input->text)
        return input->length;
    struct stat facts;
    int result = input->path ? stat(input->path, &facts) : fstat(input->fd, &facts);
    return result == 0 && S_ISREG(facts.st_mode) ? (uint64_t)facts.st_size : 0;
}
