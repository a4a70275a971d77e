/* The fixed names of the values in base.h and grid.h. */
#include "ninefold/grid.h"

const char *nf_version(void) {
    return NF_VERSION;
}

const char *nf_status_message(nf_status status) {
    static const char *const messages[] = {
        [NF_OK] = "success",
        [NF_BAD_ARGUMENT] = "an argument is missing or out of range",
        [NF_BAD_CELL] = "a cell holds something other than a digit from 1 to 9 or a blank",
        [NF_NO_MEMORY] = "out of memory",
        [NF_NO_KERNEL] = "this CPU cannot run the chosen kernel",
        [NF_CANCELLED] = "cancelled",
        [NF_IO_ERROR] = "reading or writing failed",
        [NF_BAD_INPUT] = "the input holds no readable puzzle",
        [NF_EXHAUSTED] = "the budget ran out",
    };
    return (unsigned)status <= NF_EXHAUSTED ? messages[status] : "unknown status";
}

const char *nf_kernel_name(nf_kernel kernel) {
    static const char *const names[] = {"auto", "avx512", "avx2", "neon", "portable"};
    return (unsigned)kernel <= NF_KERNEL_PORTABLE ? names[kernel] : NULL;
}

const char *nf_verdict_name(nf_verdict verdict) {
    static const char *const names[] = {"none", "unique", "multiple", "invalid", "gave-up"};
    return (unsigned)verdict <= NF_GAVE_UP ? names[verdict] : NULL;
}
