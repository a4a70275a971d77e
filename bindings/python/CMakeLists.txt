# The wheel: the module ninefold._core, on the stable ABI of CPython 3.11, and the command.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS src/*.c)
Python_add_library(_core MODULE ${sources})
set_target_properties(_core PROPERTIES SUFFIX .abi3.so)
target_compile_definitions(_core PRIVATE Py_LIMITED_API=0x030B0000)
target_link_libraries(_core PRIVATE ninefold::ninefold_stream ninefold::ninefold Threads::Threads)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Another libninefold in the process must not stand in for the one that is linked here.
  target_link_options(_core PRIVATE LINKER:-Bsymbolic)
  target_compile_options(_core PRIVATE -fno-plt)
endif()

install(TARGETS _core LIBRARY DESTINATION ninefold)
install(TARGETS ninefold RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
