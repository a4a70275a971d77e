# The toolchain for WebAssembly: clang, lld and wasi-libc. Debian's clang finds wasi-libc itself;
# elsewhere, set CC to the clang of wasi-sdk.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

if(NOT DEFINED ENV{CC})
  set(CMAKE_C_COMPILER clang)
endif()
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)

# Every engine with SIMD has the other extensions too.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint")
