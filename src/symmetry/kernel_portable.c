/* For the build's own instruction set: NEON, WebAssembly SIMD or plain C. */
#include "symmetry/apply.h"
#include "symmetry/kernel.h"
#include "symmetry/search.h"

const nf_symmetry_kernel nf_symmetry_portable = {find_minlex, apply_transform};
