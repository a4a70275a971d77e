cmake_minimum_required(VERSION 3.21)

file(STRINGS include/ninefold/base.h version_line REGEX "define NF_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(ninefold VERSION ${version} DESCRIPTION "A Sudoku engine" LANGUAGES C)

# A project that embeds this one gets libninefold alone unless it asks for more.
option(NINEFOLD_COMMAND "Build the command and libninefold_stream, which need zlib"
       ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_SHARED "Build shared libraries beside the static ones" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_INSTALL "Define the install rules and packages" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_THREADS "Use POSIX threads; off for WebAssembly" ON)
option(NINEFOLD_TESTS "Build the tests, which need cmocka and Python" OFF)
option(NINEFOLD_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    $<$<BOOL:${NINEFOLD_WERROR}>:-Werror>)
# The kernels depend on inlining, so an embedding project with no build type still optimises them.
add_compile_options($<$<CONFIG:>:-O3>)

include(cmake/library.cmake)

if(NINEFOLD_COMMAND)
  include(cmake/stream.cmake)
  add_subdirectory(cli)
endif()

if(SKBUILD)
  add_subdirectory(bindings/python)
elseif(PROJECT_IS_TOP_LEVEL AND NINEFOLD_COMMAND)
  add_subdirectory(bench)
  add_subdirectory(examples)
endif()

if(NINEFOLD_INSTALL AND NOT SKBUILD)
  include(cmake/install.cmake)
endif()

if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
