/* Which kernels this machine can run. */
#include "ninefold/base.h"

/* The compiler's test covers both the CPU and whether the system saves the vector registers. */
bool nf_kernel_available(nf_kernel kernel) {
    switch (kernel) {
#ifdef __x86_64__
    case NF_KERNEL_AVX512:
        return nf_kernel_available(NF_KERNEL_AVX2) && __builtin_cpu_supports("avx512f") &&
               __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512vl");
    case NF_KERNEL_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
#ifdef __aarch64__
    case NF_KERNEL_NEON:
#endif
    case NF_KERNEL_AUTO:
    case NF_KERNEL_PORTABLE:
        return true;
    default:
        return false;
    }
}

nf_kernel nf_kernel_best(void) {
    if (nf_kernel_available(NF_KERNEL_AVX512))
        return NF_KERNEL_AVX512;
    if (nf_kernel_available(NF_KERNEL_AVX2))
        return NF_KERNEL_AVX2;
    return nf_kernel_available(NF_KERNEL_NEON) ? NF_KERNEL_NEON : NF_KERNEL_PORTABLE;
}
