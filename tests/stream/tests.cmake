find_package(ZLIB REQUIRED)
target_link_libraries(test_stream PRIVATE ninefold_stream_static ZLIB::ZLIB)
