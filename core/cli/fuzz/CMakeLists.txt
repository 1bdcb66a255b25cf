foreach(target inputs moves codes protocol recordings)
  add_executable(fuzz_${target} ${target}.cpp target.cpp)
  target_link_libraries(fuzz_${target} PRIVATE core_puzzles)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()

# Tracing the comparisons of their arithmetic would take most of the time. The parsing is elsewhere.
foreach(puzzle semia bullseye)
  target_compile_options(core_${puzzle} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()
