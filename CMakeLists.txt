cmake_minimum_required(VERSION 3.21)

file(STRINGS include/ninefold/base.h version_line REGEX "define NF_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(ninefold VERSION ${version} DESCRIPTION "A Sudoku engine" LANGUAGES C)

option(NINEFOLD_TESTS "Build the tests, which need cmocka" OFF)
option(NINEFOLD_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    $<$<BOOL:${NINEFOLD_WERROR}>:-Werror>)

include(cmake/library.cmake)

if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
