# libninefold, static and shared, from one set of objects. It needs only libc and threads.
find_package(Threads REQUIRED)

set(library_sources)
foreach(layer core solve classic logic symmetry generate text)
  file(GLOB_RECURSE layer_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${layer}/*.c)
  list(APPEND library_sources ${layer_sources})
endforeach()

add_library(ninefold_objects OBJECT ${library_sources})
target_include_directories(ninefold_objects PRIVATE include src)
target_compile_options(ninefold_objects PRIVATE -fno-semantic-interposition)
set_target_properties(ninefold_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
include(${CMAKE_CURRENT_LIST_DIR}/kernels.cmake)

add_library(ninefold_static STATIC $<TARGET_OBJECTS:ninefold_objects>)
add_library(ninefold_shared SHARED $<TARGET_OBJECTS:ninefold_objects>)
foreach(library ninefold_static ninefold_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME ninefold)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE Threads::Threads)
endforeach()
