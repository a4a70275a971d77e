/* The wide layout, compiled for NEON. */
#ifdef __aarch64__
#define NF_INSTRUCTIONS "solve/vector/neon.h"
#define NF_LANES 8
#define NF_KERNEL(call) call##_neon
#include "solve/kernel/wide.h"
#endif
