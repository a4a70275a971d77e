# ninefold.wasm: the library, and the bridge that JavaScript calls. scripts/build.js runs this.
cmake_minimum_required(VERSION 3.21)
project(ninefold_js LANGUAGES C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(NINEFOLD_THREADS OFF)

# The module is a download, so it is compiled for size, and less strictly so where the time goes.
# The limit on unrolling spares the kernels' inner loops, but not those over all 81 cells.
set(unrolling -pragma-unroll-threshold=600)
add_compile_options(-Oz -flto -fno-vectorize -fno-slp-vectorize "SHELL:-mllvm ${unrolling}"
                    -Wno-pass-failed -Wno-unused-command-line-argument)
add_subdirectory(../.. library EXCLUDE_FROM_ALL)
set_target_properties(ninefold_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)

set(hot solve/targets/*.c logic/*.c logic/chains/*.c symmetry/kernel*.c text/read/plain.c)
list(TRANSFORM hot PREPEND ../../src/)
file(GLOB hot_sources CONFIGURE_DEPENDS ${hot})
list(FILTER hot_sources EXCLUDE REGEX "/(aligned|game|grave|hint|loops|record|walk).c$")
set_property(SOURCE ${hot_sources} TARGET_DIRECTORY ninefold_objects
             APPEND PROPERTY COMPILE_OPTIONS -Os)

file(GLOB bridge_sources CONFIGURE_DEPENDS native/*.c)
add_executable(module ${bridge_sources})
set_target_properties(module PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)
target_compile_options(module PRIVATE -Wall -Wextra -Wshadow)
target_include_directories(module PRIVATE ../../include)
target_link_libraries(module PRIVATE ninefold_objects) # an archive would need llvm-ar

# With the stack lowest in memory, an overflow traps instead of writing over data. -O0 only keeps
# clang from running wasm-opt in its own way.
target_link_options(module PRIVATE -O0 -nostartfiles
  LINKER:--lto-O2,-mllvm,${unrolling},--no-entry,--strip-debug
  LINKER:--stack-first,-z,stack-size=1048576)

find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET module POST_BUILD
  COMMAND ${WASM_OPT} -Oz --one-caller-inline-max-function-size=0 --low-memory-unused
          --zero-filled-memory --strip-producers linked.wasm -o ninefold.wasm)
