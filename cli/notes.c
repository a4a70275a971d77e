#include "notes.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

#include "console.h"
#include "inputs.h"

enum { MOST_NOTES = 20, ROOM_FOR_MOST = MOST_NOTES * (PLACE_SIZE + NF_MESSAGE_SIZE) };

static _Atomic uint64_t made;
static _Atomic unsigned said;

/* Counts a message, and says whether it might still be printed. */
static bool is_wanted(const batch *work) {
    made++;
    return !common.quiet.given && said < MOST_NOTES && work->notes.length < ROOM_FOR_MOST;
}

static void hold(batch *work, uint64_t line, uint64_t column, const char *message) {
    char place[PLACE_SIZE];
    nf_write_string(&work->notes, name_place(work->input, line, column, place));
    nf_write_string(&work->notes, ": ");
    nf_write_bytes(&work->notes, message, strlen(message) + 1);
}

void note(batch *work, const char *format, ...) {
    if (!is_wanted(work))
        return;
    char message[NF_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_start after one file */
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    hold(work, work->result.record->line, 0, message);
}

void note_problem(batch *work, const nf_problem *problem) {
    char message[NF_MESSAGE_SIZE];
    if (is_wanted(work))
        hold(work, problem->line, problem->column,
             nf_problem_message(problem, message, sizeof message));
}

nf_status say_notes(batch *work) {
    nf_text *notes = &work->notes;
    nf_status status = notes->failed ? NF_NO_MEMORY : take_turn(work);
    for (size_t at = 0; status == NF_OK && at < notes->length && said < MOST_NOTES;) {
        say("%s", notes->bytes + at);
        at += strlen(notes->bytes + at) + 1;
        said += !input_is_terminal(work->input); /* someone typing is always told */
    }
    notes->length = 0;
    return status;
}

void say_notes_left_out(uint64_t unreadable) {
    if (said < MOST_NOTES || made == MOST_NOTES)
        return;
    if (made == unreadable)
        say("%" PRIu64 " records are unreadable; only the first %d are named", unreadable,
            MOST_NOTES);
    else
        say("%" PRIu64 " messages in all; only the first %d are shown", (uint64_t)made, MOST_NOTES);
}
