/* The wide layout, compiled for AVX-512. */
#ifdef __x86_64__
#define NF_INSTRUCTIONS "solve/vector/avx.h"
#define NF_LANES 32
#define NF_KERNEL(call) call##_avx512
#include "solve/kernel/wide.h"
#endif
