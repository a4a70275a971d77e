#include "outcome.h"

#include <inttypes.h>
#include <string.h>

#include "console.h"
#include "options.h"

const char *const outcome_names[OUTCOMES] = {
    [OUTCOME_NONE] = "none",         [OUTCOME_UNIQUE] = "unique",
    [OUTCOME_MULTIPLE] = "multiple", [OUTCOME_INVALID] = "invalid",
    [OUTCOME_GAVE_UP] = "gave-up",   [OUTCOME_VALID] = "valid",
    [OUTCOME_WRONG] = "wrong",       [OUTCOME_SOLVED] = "solved",
    [OUTCOME_STOPPED] = "stopped",   [OUTCOME_KEPT] = "kept",
    [OUTCOME_DROPPED] = "dropped",   [OUTCOME_UNREADABLE] = "unreadable",
};

outcome outcome_named(const char *word, size_t length) {
    for (outcome what = 0; what < OUTCOME_DONE; what++)
        if (strlen(outcome_names[what]) == length &&
            strncasecmp(outcome_names[what], word, length) == 0)
            return what;
    return OUTCOME_UNREADABLE;
}

void say_outcomes(const uint64_t totals[OUTCOMES], const nf_options *options) {
    char list[512] = "";
    uint64_t total = totals[OUTCOME_DONE];
    for (outcome what = 0; what < OUTCOME_DONE; what++) {
        size_t used = strlen(list);
        total += totals[what];
        if (totals[what])
            snprintf(list + used, sizeof list - used, "%s%" PRIu64 " %s", used ? ", " : "",
                     totals[what], outcome_names[what]);
    }
    say_speed(total, "record", options);
    if (*list)
        say("%s", list);
}

int status_of(const uint64_t totals[OUTCOMES]) {
    if (totals[OUTCOME_UNREADABLE])
        return STATUS_ERROR;
    bool faulty = totals[OUTCOME_NONE] || totals[OUTCOME_MULTIPLE] || totals[OUTCOME_INVALID] ||
                  totals[OUTCOME_WRONG] || totals[OUTCOME_GAVE_UP];
    return faulty ? STATUS_VERDICT : STATUS_FINE;
}
