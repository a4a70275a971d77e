# libninefold_stream: files of records. It is a library of its own because it needs zlib and POSIX.
find_package(ZLIB REQUIRED)

file(GLOB stream_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/stream/*.c)
ninefold_add_library(ninefold_stream ${stream_sources})

# It sees the public headers alone, as any other user of libninefold does.
set_target_properties(ninefold_stream_objects PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(ninefold_stream_objects PRIVATE ZLIB::ZLIB)

target_link_libraries(ninefold_stream_static PUBLIC ninefold_static PRIVATE ZLIB::ZLIB)
if(TARGET ninefold_stream_shared)
  target_link_libraries(ninefold_stream_shared PUBLIC ninefold_shared PRIVATE ZLIB::ZLIB)
endif()
