/* What every Ninefold call shares: statuses, options and kernels.
 *
 * The library never prints, exits or aborts, and keeps no mutable global state: any thread may
 * call anything at any time, as long as no two write to the same object. Pointers must not be
 * NULL unless a function says so; one that returns an nf_status refuses them with
 * NF_BAD_ARGUMENT. */
#ifndef NINEFOLD_BASE_H
#define NINEFOLD_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NF_VERSION "0.1.0"

#ifdef __cplusplus
#define NF_API extern "C" __attribute__((visibility("default")))
#else
#define NF_API __attribute__((visibility("default")))
#endif

/* Whether a call did its job. What it learned about a puzzle is an nf_verdict.
 * The numbers never change. */
typedef enum nf_status {
    NF_OK = 0,
    NF_BAD_ARGUMENT = 1, /* a NULL pointer, or a number outside its documented range */
    NF_BAD_CELL = 2,     /* a cell above 9, or a candidate mask above NF_ALL_DIGITS */
    NF_NO_MEMORY = 3,
    NF_NO_KERNEL = 4, /* the options force a kernel that this CPU cannot run */
    NF_CANCELLED = 5, /* the progress callback returned false */
    NF_IO_ERROR = 6,
    NF_BAD_INPUT = 7, /* text that holds no readable puzzle */
    NF_EXHAUSTED = 8  /* a budget ran out before the job was complete */
} nf_status;

/* The instruction set that the solver runs on. Every kernel gives the same results. */
typedef enum nf_kernel {
    NF_KERNEL_AUTO = 0, /* the fastest that the CPU and the operating system support */
    NF_KERNEL_AVX512 = 1,
    NF_KERNEL_AVX2 = 2,
    NF_KERNEL_NEON = 3,
    NF_KERNEL_PORTABLE = 4
} nf_kernel;

/* Hears about long work, on the thread that made the call, at least every few tens of
 * milliseconds and possibly far more often. Returning false cancels the call.
 *
 * `done` counts puzzles in a batch, and solutions in a count. `total` is 0 when unknown. */
typedef bool (*nf_progress_fn)(void *context, uint64_t done, uint64_t total);

#define NF_MAX_THREADS 1024

/* How to run a call. None of it changes a result. A NULL pointer, like a zeroed struct, means
 * the fastest kernel on the calling thread alone. */
typedef struct nf_options {
    nf_kernel kernel;
    unsigned threads; /* at most this many, up to NF_MAX_THREADS; nf_core_count() uses them all */
    nf_progress_fn progress; /* may be NULL */
    void *context;           /* passed to `progress` */
} nf_options;

/* The version of the library in use, which may differ from the NF_VERSION compiled against. */
NF_API const char *nf_version(void);

/* A short static description of `status`, such as "out of memory". */
NF_API const char *nf_status_message(nf_status status);

/* The number of cores that this process may run on; at least 1. */
NF_API unsigned nf_core_count(void);

/* Whether this build, CPU and operating system can run `kernel`. */
NF_API bool nf_kernel_available(nf_kernel kernel);

/* The kernel that NF_KERNEL_AUTO stands for here. */
NF_API nf_kernel nf_kernel_best(void);

/* "auto", "avx512", "avx2", "neon" or "portable"; NULL for any other value. */
NF_API const char *nf_kernel_name(nf_kernel kernel);

#endif
