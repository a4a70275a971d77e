/* The options that every command has, and the list of commands. */
#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "console.h"
#include "ninefold/classic.h"
#include "ninefold/write.h"
#include "options.h"

extern const command solve_command, check_command, count_command, trace_command, rate_command,
    explain_command, hint_command, generate_command, minimize_command, canon_command,
    dedupe_command, shuffle_command;

const command *const commands[] = {
    &solve_command, &check_command,    &count_command,
    &trace_command, &rate_command,     &explain_command,
    &hint_command,  &generate_command, &minimize_command,
    &canon_command, &dedupe_command,   &shuffle_command,
    NULL,
};

common_settings common;

static const char *format_choice(unsigned index) {
    return nf_format_name((nf_format)index);
}

static const char *kernel_choice(unsigned index) {
    return nf_kernel_name((nf_kernel)index);
}

const char *method_choice(unsigned index) {
    return nf_method_name((nf_method)index);
}

const cli_option common_options[] = {
    {"output", &common.output, "write to FILE, replacing it only once the run has finished", "FILE",
     .kind = VALUE_FILE, .letter = 'o'},
    {"threads", &common.threads, "use N threads (default: every core)", "N", .least = 1,
     .most = NF_MAX_THREADS, .kind = VALUE_NUMBER, .letter = 'j'},
    {"format", &common.format, "how to print results", "FORMAT", format_choice,
     .kind = VALUE_CHOICE},
    {"column", &common.column, "take the puzzles from this column or JSON key", "NAME|N",
     .kind = VALUE_TEXT},
    {"append", &common.append, .help = "print each record as it came, with the result added"},
    {"kernel", &common.kernel, "force an instruction set", "KERNEL", kernel_choice,
     .kind = VALUE_CHOICE},
    {"stats", &common.stats, .help = "print totals and speed on standard error"},
    {"quiet", &common.quiet, "show no progress, and no messages about single records",
     .letter = 'q'},
    {"help", &common.help, "show help and examples", .letter = 'h'},
    {"version", &common.version, "show the version and the kernels", .letter = 'V'},
    {0},
};

const char *available_kernel(unsigned index) {
    for (unsigned kernel = NF_KERNEL_AUTO + 1; kernel_choice(kernel); kernel++)
        if (nf_kernel_available((nf_kernel)kernel) && index-- == 0)
            return kernel_choice(kernel);
    return NULL;
}

nf_options chosen_options(void) {
    nf_kernel kernel = common.kernel.number ? (nf_kernel)common.kernel.number : nf_kernel_best();
    if (!nf_kernel_available(kernel)) {
        char list[CHOICES_SIZE];
        refuse("this CPU cannot run --kernel=%s; available: %s", nf_kernel_name(kernel),
               list_choices(available_kernel, ", ", list));
    }
    unsigned threads = common.threads.given ? (unsigned)common.threads.number : nf_core_count();
    return (nf_options){.kernel = kernel, .threads = threads, .progress = show_progress};
}

uint64_t chosen_seed(const setting *seed) {
    uint64_t number = seed->number;
    if (!seed->given && getentropy(&number, sizeof number) != 0)
        refuse("the system gave no random seed: %s; give one with --seed", strerror(errno));
    return number;
}

uint64_t chosen_budget(const setting *budget) {
    if (!budget->given)
        return NF_DEFAULT_BUDGET;
    return budget->number ? budget->number : NF_NO_BUDGET;
}
