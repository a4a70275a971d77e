# libninefold, which needs only libc and threads.
include(GNUInstallDirs)

# Makes NAME_objects from the sources, and from those NAME_static and NAME_shared. ninefold::NAME is
# the static library, as in the installed package.
function(ninefold_add_library name)
  add_library(${name}_objects OBJECT ${ARGN})
  target_include_directories(${name}_objects PRIVATE include src)
  target_compile_options(${name}_objects PRIVATE -fno-semantic-interposition)
  set_target_properties(${name}_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)

  add_library(${name}_static STATIC $<TARGET_OBJECTS:${name}_objects>)
  add_library(ninefold::${name} ALIAS ${name}_static)
  set_target_properties(${name}_static PROPERTIES EXPORT_NAME ${name})
  set(libraries ${name}_static)

  if(NINEFOLD_SHARED)
    add_library(${name}_shared SHARED $<TARGET_OBJECTS:${name}_objects>)
    add_library(ninefold::${name}_shared ALIAS ${name}_shared)
    # Until version 1, a minor release may change the binary interface.
    set_target_properties(${name}_shared PROPERTIES
      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    list(APPEND libraries ${name}_shared)
  endif()

  foreach(library ${libraries})
    set_target_properties(${library} PROPERTIES OUTPUT_NAME ${name})
    target_include_directories(${library} PUBLIC
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    if(NINEFOLD_THREADS)
      target_link_libraries(${library} PRIVATE Threads::Threads)
    endif()
  endforeach()

  if(NOT NINEFOLD_THREADS)
    target_compile_definitions(${name}_objects PRIVATE NF_NO_THREADS)
  endif()
endfunction()

if(NINEFOLD_THREADS)
  find_package(Threads REQUIRED)
endif()

set(library_sources)
foreach(layer core solve classic logic symmetry generate text)
  file(GLOB_RECURSE layer_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${layer}/*.c)
  list(APPEND library_sources ${layer_sources})
endforeach()

ninefold_add_library(ninefold ${library_sources})
include(${CMAKE_CURRENT_LIST_DIR}/kernels.cmake)

# GCC would pack each slice's two pointers into a vector by way of the stack, and stall on the load.
list(FILTER library_sources INCLUDE REGEX "/src/text/read/[^/]*$")
set_property(SOURCE ${library_sources} APPEND PROPERTY COMPILE_OPTIONS
             $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
