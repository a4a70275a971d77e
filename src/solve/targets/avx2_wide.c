/* The wide layout, compiled for AVX2. */
#ifdef __x86_64__
#define NF_INSTRUCTIONS "solve/vector/avx.h"
#define NF_LANES 16
#define NF_KERNEL(call) call##_avx2
#include "solve/kernel/wide.h"
#endif
