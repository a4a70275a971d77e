foreach(name leetcode solve_batch)
  add_executable(example_${name} ${name}.c)
  target_link_libraries(example_${name} PRIVATE ninefold::ninefold)
endforeach()
