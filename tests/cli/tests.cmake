# Each tests/cli/test_NAME.py runs the built command as a user would.
if(TARGET ninefold AND NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/test_*.py)
  foreach(script ${scripts})
    cmake_path(GET script STEM module)
    string(REPLACE test_ cli_ name ${module})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT NINEFOLD=$<TARGET_FILE:ninefold> LABELS cli)
  endforeach()
endif()
