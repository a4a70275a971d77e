# ninefold.wasm: the library, and the bridge that JavaScript calls. scripts/build.js runs this.
cmake_minimum_required(VERSION 3.21)
project(ninefold_js LANGUAGES C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(NINEFOLD_THREADS OFF)
add_compile_options(-Oz -flto -fno-vectorize -fno-slp-vectorize -Wno-unused-command-line-argument)
add_subdirectory(../.. library)
set_target_properties(ninefold_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# The module is a download, so it is compiled for size except where the time goes.
function(optimise level)
  list(TRANSFORM ARGN PREPEND ../../src/)
  file(GLOB sources ${ARGN})
  set_property(SOURCE ${sources} TARGET_DIRECTORY ninefold_objects
               APPEND PROPERTY COMPILE_OPTIONS ${level})
endfunction()
optimise(-Os solve/targets/*.c logic/chains/*.c text/read/plain.c)

add_executable(module native/batch.c native/bridge.c native/logic.c native/making.c native/solving.c)
set_target_properties(module PROPERTIES OUTPUT_NAME ninefold SUFFIX .wasm)
target_compile_options(module PRIVATE -Os -Wall -Wextra -Wshadow $<$<BOOL:${NINEFOLD_WERROR}>:-Werror>)
target_link_libraries(module PRIVATE ninefold::ninefold)

# With the stack lowest in memory, an overflow traps instead of writing over data. -O0 only keeps
# clang from running whichever wasm-opt is installed.
target_link_options(module PRIVATE -O0 -nostartfiles
  LINKER:--lto-O2,--no-entry,--strip-all,--compress-relocations
  LINKER:--stack-first,-z,stack-size=1048576)
