# Each tests/TOPIC/test_NAME.c is a cmocka program, built with the other C files of its folder.
find_package(cmocka CONFIG REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PRIVATE SHARED_FOLDER="${PROJECT_SOURCE_DIR}/../shared")
target_link_libraries(test_support PUBLIC ninefold_static ${CMOCKA_LIBRARIES} Threads::Threads)

file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${test_sources})
  cmake_path(GET source STEM name)
  cmake_path(GET source PARENT_PATH folder)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/(test|fuzz)_[^/]*$")
  add_executable(${name} ${source} ${helpers})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400) # a hang fails; this is no measure of speed
endforeach()

# A topic that needs more than that says so in a tests.cmake of its own.
file(GLOB topics CONFIGURE_DEPENDS */tests.cmake)
foreach(topic ${topics})
  include(${topic})
endforeach()
