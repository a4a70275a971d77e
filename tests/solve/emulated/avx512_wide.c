/* The AVX-512 kernel under the portable kernel's name, which it replaces at link time. */
#define NF_INSTRUCTIONS "solve/vector/avx.h"
#define NF_LANES 32
#define NF_KERNEL(call) call##_portable
#include "solve/kernel/wide.h"
