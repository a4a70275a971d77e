/* The narrow layout, compiled for any CPU. */
#define NF_INSTRUCTIONS "solve/vector/portable.h"
#define NF_LANES 16
#define NF_KERNEL(call) call##_portable
#include "solve/kernel/narrow.h"
