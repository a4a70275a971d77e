/* A user's program on libninefold_stream: counts the records on standard input. */
#include <ninefold/stream.h>
#include <stdio.h>

static nf_status count(void *total, nf_chunk *chunk) {
    *(size_t *)total += chunk->records.count;
    return chunk->failure.status;
}

int main(void) {
    size_t total = 0;
    nf_input input = {.fd = 0};
    nf_job job = {.inputs = &input, .input_count = 1, .work = count, .context = &total};
    if (nf_run_job(&job, NULL) != NF_OK)
        return 1;
    printf("%zu\n", total);
    return 0;
}
