# Instruction-set flags go to the kernel files alone, so that one binary runs on any CPU.
function(ninefold_kernel_flags kernel)
  set(stem ${PROJECT_SOURCE_DIR}/src/solve/targets/${kernel})
  set_property(SOURCE ${stem}_narrow.c ${stem}_wide.c APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  ninefold_kernel_flags(avx2 ${avx2_flags})
  ninefold_kernel_flags(avx512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/symmetry/kernel_avx2.c
               APPEND PROPERTY COMPILE_OPTIONS ${avx2_flags})
endif()

# These pass vectors wider than a register, but only to functions that are always inlined.
ninefold_kernel_flags(neon -Wno-psabi)
ninefold_kernel_flags(portable -Wno-psabi)
