# The reader's fuzzer, where the compiler has libFuzzer. It is built only when asked for:
#   cmake --build build --target fuzz_reader      the program
#   cmake --build build --target fuzz             runs it for NINEFOLD_FUZZ_SECONDS
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
  set(NINEFOLD_FUZZ_SECONDS 20 CACHE STRING "How long the fuzz target runs")
  file(GLOB reader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/read/*.c)
  add_executable(fuzz_reader EXCLUDE_FROM_ALL read/fuzz_reader.c read/examples.c read/transcript.c
                 ${reader_sources} ${PROJECT_SOURCE_DIR}/src/core/grid.c)
  target_include_directories(fuzz_reader PRIVATE
                             ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(fuzz_reader PRIVATE -O1 -g ${sanitizers})
  target_link_options(fuzz_reader PRIVATE ${sanitizers})

  add_custom_target(fuzz
    COMMAND ${CMAKE_COMMAND} -E make_directory corpus
    COMMAND fuzz_reader --seed=corpus corpus -max_len=1500 -timeout=10
            -max_total_time=${NINEFOLD_FUZZ_SECONDS}
    USES_TERMINAL)
endif()
