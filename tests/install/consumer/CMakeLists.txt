# A user's project. It fetches Ninefold if REPOSITORY is set, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(ninefold GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(ninefold)
else()
  find_package(ninefold REQUIRED COMPONENTS stream)
  add_executable(count_records count_records.c)
  target_link_libraries(count_records PRIVATE ninefold::ninefold_stream)
endif()

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE ninefold::ninefold)
