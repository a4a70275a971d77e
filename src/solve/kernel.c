#include "solve/kernel.h"

#include "core/workers.h"

#define CALLS_OF(name)                                                                             \
    { nf_lanes_##name, nf_start_##name, nf_descend_##name, nf_search_wide_##name }

nf_status nf_choose_kernel(const nf_options *options, const nf_kernel_calls **kernel) {
    static const nf_kernel_calls kernels[] = {
#ifdef __x86_64__
        [NF_KERNEL_AVX512] = CALLS_OF(avx512),
        [NF_KERNEL_AVX2] = CALLS_OF(avx2),
#endif
#ifdef __aarch64__
        [NF_KERNEL_NEON] = CALLS_OF(neon),
#endif
        [NF_KERNEL_PORTABLE] = CALLS_OF(portable),
    };
    nf_status status = nf_check_options(options);
    if (status != NF_OK)
        return status;
    bool forced = options && options->kernel != NF_KERNEL_AUTO;
    *kernel = &kernels[forced ? options->kernel : nf_kernel_best()];
    return NF_OK;
}
