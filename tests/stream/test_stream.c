#include "support/testing.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

#include "ninefold/stream.h"

enum { LINE = NF_CELLS + 1, MANY = 20000 };

/* Lines whose first digits spell their number. The caller frees them. */
static char *numbered_lines(size_t count) {
    char *text = malloc(count * LINE + 1);
    assert_non_null(text);
    for (size_t i = 0; i < count; i++)
        snprintf(text + i * LINE, LINE + 1, "%09u%072d\n", (unsigned)i % 1000000000, 0);
    return text;
}

static uint64_t number_in(const nf_grid *grid) {
    uint64_t number = 0;
    for (int cell = 0; cell < 9; cell++)
        number = 10 * number + grid->cells[cell];
    return number;
}

static nf_input file_of(const void *bytes, size_t length) {
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    rewind(file);
    nf_input input = {.fd = dup(fileno(file))};
    fclose(file);
    assert_int_equal(lseek(input.fd, 0, SEEK_SET), 0);
    return input;
}

static size_t gzip_into(unsigned char *packed, size_t size, const char *text, size_t length) {
    z_stream deflater = {.next_in = (Bytef *)text, .avail_in = (uInt)length};
    deflater.next_out = packed;
    deflater.avail_out = (uInt)size;
    assert_int_equal(deflateInit2(&deflater, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, 0), Z_OK);
    assert_int_equal(deflate(&deflater, Z_FINISH), Z_STREAM_END);
    deflateEnd(&deflater);
    return size - deflater.avail_out;
}

static void nap(long microseconds) {
    nanosleep(&(struct timespec){0, 1000 * microseconds}, NULL);
}

/* Pulls numbered lines until the input ends or fails, and closes it. */
static size_t pull_all(nf_input input, nf_failure *failure) {
    nf_source *source;
    nf_records records;
    size_t count = 0;
    assert_ok(nf_source_open(&input, NULL, NULL, &source));
    assert_ok(nf_records_open(&records, 777));
    while (nf_source_next(source, &records, failure) == NF_OK && records.count > 0) {
        assert_int_equal(records.plain, records.count);
        for (size_t i = 0; i < records.count; i++)
            assert_int_equal(number_in(&records.grids[i]), count++);
    }
    assert_int_equal(records.count, 0);
    nf_records_close(&records);
    nf_source_close(source);
    if (!input.text && !input.path)
        close(input.fd);
    return count;
}

static void a_source_gives_every_record(void **state) {
    (void)state;
    char *text = numbered_lines(MANY);
    nf_failure failure;
    assert_int_equal(pull_all((nf_input){.text = text, .length = MANY * LINE}, &failure), MANY);
    assert_ok(failure.status);
    assert_int_equal(pull_all(file_of(text, MANY * LINE - 1), &failure), MANY);
    assert_ok(failure.status);

    text[5000 * LINE + 3] = 0;
    assert_int_equal(pull_all(file_of(text, MANY * LINE), &failure), 5000);
    assert_true(failure.problem.cause == NF_FAULT_BINARY && failure.problem.line == 5001);
    memset(text, '1', MANY * LINE);
    assert_int_equal(pull_all(file_of(text, MANY * LINE), &failure), 0);
    assert_int_equal(failure.problem.cause, NF_FAULT_TOO_LONG);
    assert_int_equal(pull_all((nf_input){.path = "/"}, &failure), 0);
    assert_true(failure.status == NF_IO_ERROR && failure.error == EISDIR);
    free(text);
}

static void gzip_is_read_and_checked(void **state) {
    (void)state;
    char *text = numbered_lines(MANY);
    size_t room = MANY * LINE, cut = 1000 * LINE + 40;
    unsigned char *packed = calloc(room, 1);
    size_t size = gzip_into(packed, room, text, cut);
    size += gzip_into(packed + size, room - size, text + cut, room - cut);
    nf_failure failure;
    for (size_t padding = 0; padding <= 100; padding += 100) {
        assert_int_equal(pull_all(file_of(packed, size + padding), &failure), MANY);
        assert_ok(failure.status);
    }
    assert_in_range(pull_all(file_of(packed, size / 2), &failure), 1000, MANY - 1);
    assert_int_equal(failure.problem.cause, NF_FAULT_GZIP);
    packed[size - 6] ^= 1; /* in the checksum */
    pull_all(file_of(packed, size), &failure);
    assert_int_equal(failure.problem.cause, NF_FAULT_GZIP);
    free(packed);
    free(text);
}

/* What a job's callbacks share. Threads cannot use cmocka's assertions, so they count faults. */
typedef struct ledger {
    FILE *output;
    uint64_t next; /* the number expected by whatever runs in order */
    int answers;   /* a descriptor that hears of every write */
    size_t write_limit;
    atomic_int faults, running;
} ledger;

static nf_status collect(void *context, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, ((ledger *)context)->output) == length ? NF_OK : NF_IO_ERROR;
}

static nf_status echo(void *context, nf_chunk *chunk) {
    ledger *book = context;
    const nf_records *records = &chunk->records;
    if (records->count > 0 && nf_mix(records->records[0].number) % 4 == 0)
        nap(200); /* so that chunks finish out of order */
    nf_status status = chunk->failure.status ? nf_chunk_write(chunk, "failed\n", 7) : NF_OK;
    for (size_t i = 0; i < records->count && status == NF_OK; i++) {
        const nf_record *record = &records->records[i];
        if (record->kind == NF_RECORD_GRID && number_in(&records->grids[i]) != record->number)
            book->faults++;
        status = nf_chunk_write(chunk, record->text, record->length + record->ending);
    }
    return status;
}

static void output_keeps_the_order_of_input(void **state) {
    (void)state;
    char *text = numbered_lines(MANY);
    const size_t cut = 7001 * LINE, most[] = {0, 3};
    const unsigned threads[] = {1, 2, 7, NF_MAX_THREADS};
    for (size_t trial = 0; trial < COUNT_OF(threads) * COUNT_OF(most); trial++) {
        nf_input inputs[] = {{.path = "/no/such/file"},
                             file_of(text, cut),
                             {.text = text + cut, .length = MANY * LINE - cut},
                             {.text = "title\n", .length = 6}};
        char *output;
        size_t length;
        ledger book = {.output = open_memstream(&output, &length)};
        size_t size = threads[trial / 2] < 7 && most[trial % 2] ? 100 : most[trial % 2];
        nf_job job = {inputs, 4, {.keep_text = true}, 0, size, echo, collect, &book};
        assert_ok(nf_run_job(&job, &(nf_options){.threads = threads[trial / 2]}));
        fclose(book.output);
        assert_int_equal(book.faults, 0);
        assert_int_equal(length, 7 + MANY * LINE + 13);
        assert_memory_equal(output, "failed\n", 7);
        assert_memory_equal(output + 7, text, MANY * LINE);
        assert_string_equal(output + 7 + MANY * LINE, "title\nfailed\n");
        close(inputs[1].fd);
        free(output);
    }
    free(text);
}

static nf_status run_on_lines(size_t count, nf_job job, nf_options options) {
    char *text = numbered_lines(count);
    job.inputs = &(nf_input){.text = text, .length = count * LINE};
    job.input_count = 1;
    nf_status status = nf_run_job(&job, &options);
    free(text);
    return status;
}

static nf_status take_turns(void *context, nf_chunk *chunk) {
    ledger *book = context;
    nf_status status = nf_chunk_await_turn(chunk);
    for (size_t i = 0; i < chunk->records.count; i++)
        book->faults += number_in(&chunk->records.grids[i]) != book->next++;
    return status;
}

static void turns_come_in_order(void **state) {
    (void)state;
    ledger book = {0};
    nf_job job = {.most = 10, .work = take_turns, .context = &book};
    assert_ok(run_on_lines(5000, job, (nf_options){.threads = 5}));
    assert_true(book.faults == 0 && book.next == 5000);
}

enum { FLOOD = 6 << 20, WAVE = 1 << 14 }; /* more for one record than all buffers hold */

static nf_status flood(void *context, nf_chunk *chunk) {
    (void)context;
    char wave[WAVE];
    memset(wave, (int)chunk->records.records[0].number, WAVE);
    nf_status status = NF_OK;
    for (size_t sent = 0; sent < FLOOD && status == NF_OK; sent += WAVE)
        status = nf_chunk_write(chunk, wave, WAVE);
    return status;
}

static nf_status check_flood(void *context, const char *bytes, size_t length) {
    ledger *book = context;
    book->faults += length >= FLOOD || bytes[0] != (char)(book->next / FLOOD);
    book->next += length;
    book->faults += bytes[length - 1] != (char)((book->next - 1) / FLOOD);
    return book->write_limit && book->next > book->write_limit ? NF_IO_ERROR : NF_OK;
}

static void large_output_is_streamed_and_can_fail(void **state) {
    (void)state;
    ledger book = {0};
    nf_job job = {.most = 1, .work = flood, .write = check_flood, .context = &book};
    assert_ok(run_on_lines(6, job, (nf_options){.threads = 4}));
    assert_true(book.faults == 0 && book.next == (uint64_t)6 * FLOOD);

    book = (ledger){.write_limit = FLOOD};
    assert_int_equal(run_on_lines(6, job, (nf_options){.threads = 4}), NF_IO_ERROR);
    assert_in_range(book.next, FLOOD, 2 * FLOOD);
}

/* Never finishes by itself. */
static nf_status toil(void *context, nf_chunk *chunk) {
    ((ledger *)context)->running++;
    while (chunk->options.progress(chunk->options.context, 0, 0))
        nap(100);
    return NF_CANCELLED;
}

static bool until_four_run(void *context, uint64_t done, uint64_t total) {
    ledger *book = context;
    book->faults += done != 0 || total != 4;
    return book->running < 4;
}

static void a_few_slow_records_use_every_thread(void **state) {
    (void)state;
    ledger book = {0};
    nf_options options = {.threads = 4, .progress = until_four_run, .context = &book};
    nf_job job = {.work = toil, .context = &book};
    assert_int_equal(run_on_lines(4, job, options), NF_CANCELLED);
    assert_int_equal(book.faults, 0);
}

static nf_status acknowledge(void *context, const char *bytes, size_t length) {
    return write(((ledger *)context)->answers, bytes, length) > 0 ? NF_OK : NF_IO_ERROR;
}

static nf_status answer(void *context, nf_chunk *chunk) {
    (void)context;
    return nf_chunk_write(chunk, chunk->records.plain == 1 ? "y" : "n", 1);
}

/* Sends each question only once the last has been answered. Returns NULL if all were. */
static void *converse(void *argument) {
    const int *ends = argument;
    char *text = numbered_lines(1), reply = 'y';
    const char *rows = "1........\n2........\n3........\n4........\n5........\n6........\n"
                       "7........\n8........\n9........\n";
    for (int round = 0; round < 6 && reply == 'y'; round++) {
        const char *question = round % 2 ? rows : text;
        if (write(ends[0], question, strlen(question)) < 0 || read(ends[1], &reply, 1) != 1)
            reply = 'n';
    }
    close(ends[0]);
    free(text);
    return reply == 'y' ? NULL : argument;
}

static void a_pipe_is_answered_as_it_speaks(void **state) {
    (void)state;
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        int questions[2], answers[2];
        assert_int_equal(pipe(questions), 0);
        assert_int_equal(pipe(answers), 0);
        pthread_t partner;
        int ends[] = {questions[1], answers[0]};
        assert_int_equal(pthread_create(&partner, NULL, converse, ends), 0);
        ledger book = {.answers = answers[1]};
        nf_job job = {&(nf_input){.fd = questions[0]}, 1, {0}, 64, 0, answer, acknowledge, &book};
        assert_ok(nf_run_job(&job, &(nf_options){.threads = threads}));
        void *complaint;
        pthread_join(partner, &complaint);
        assert_null(complaint);
        close(questions[0]);
        close(answers[0]);
        close(answers[1]);
    }
}

static bool three_times(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return ++*(int *)context % 3 != 0;
}

static void a_silent_pipe_can_be_cancelled(void **state) {
    (void)state;
    int ends[2], calls = 0;
    assert_int_equal(pipe(ends), 0);
    nf_input input = {.fd = ends[0]};
    nf_options options = {.threads = 2, .progress = three_times, .context = &calls};
    nf_job job = {.inputs = &input, .input_count = 1, .work = answer};
    assert_int_equal(nf_run_job(&job, &options), NF_CANCELLED);

    char *text = numbered_lines(1);
    nf_source *source;
    nf_records records;
    assert_ok(nf_source_open(&input, NULL, &options, &source));
    assert_ok(nf_records_open(&records, 8));
    assert_int_equal(write(ends[1], text, 40), 40);
    assert_int_equal(nf_source_next(source, &records, NULL), NF_CANCELLED);
    assert_int_equal(write(ends[1], text + 40, LINE - 40), LINE - 40);
    assert_ok(nf_source_next(source, &records, NULL));
    assert_int_equal(records.plain, 1);
    nf_records_close(&records);
    nf_source_close(source);
    close(ends[0]);
    close(ends[1]);
    free(text);
}

int main(void) {
    alarm(300); /* a deadlock must fail, not hang */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_gives_every_record),
        cmocka_unit_test(gzip_is_read_and_checked),
        cmocka_unit_test(output_keeps_the_order_of_input),
        cmocka_unit_test(turns_come_in_order),
        cmocka_unit_test(large_output_is_streamed_and_can_fail),
        cmocka_unit_test(a_few_slow_records_use_every_thread),
        cmocka_unit_test(a_pipe_is_answered_as_it_speaks),
        cmocka_unit_test(a_silent_pipe_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
