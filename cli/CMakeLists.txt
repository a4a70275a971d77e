# The command links the static libraries: it starts faster, and is one file to install.
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c commands/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(ninefold_commands OBJECT ${sources})
target_include_directories(ninefold_commands PUBLIC .)
target_link_libraries(ninefold_commands PUBLIC ninefold::ninefold_stream ninefold::ninefold
                                               ZLIB::ZLIB Threads::Threads)

add_executable(ninefold main.c)
target_link_libraries(ninefold PRIVATE ninefold_commands)
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The man page and the completion scripts come from the same tables as the options.
if(NOT SKBUILD AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  add_executable(ninefold_describe describe/describe.c describe/man.c describe/completion.c)
  target_link_libraries(ninefold_describe PRIVATE ninefold_commands)
  set(manuals ninefold.1 ninefold.bash _ninefold)
  add_custom_command(OUTPUT ${manuals} COMMAND ninefold_describe ${manuals}
                     DEPENDS ninefold_describe)
  add_custom_target(ninefold_manuals ALL DEPENDS ${manuals})
endif()
