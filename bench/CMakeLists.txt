# Each bench/NAME.c is the program bench_NAME. The `benchmarks` target builds them all.
add_library(bench_support STATIC EXCLUDE_FROM_ALL support/bench.c)
target_include_directories(bench_support PUBLIC .)
target_link_libraries(bench_support PUBLIC ninefold_static ${CMAKE_DL_LIBS} m)

add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(bench_${name} PRIVATE bench_support)
  add_dependencies(benchmarks bench_${name})
endforeach()
