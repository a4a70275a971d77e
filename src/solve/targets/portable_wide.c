/* The wide layout, compiled for any CPU. */
#define NF_INSTRUCTIONS "solve/vector/portable.h"
#define NF_LANES 8
#define NF_KERNEL(call) call##_portable
#include "solve/kernel/wide.h"
