if(NOT EMSCRIPTEN)
  include(libraries.cmake)
endif()

# Makes a library of a folder's sources, and a test program of its *_test.cpp files.
function(add_folder name)
  set(folder ${PROJECT_SOURCE_DIR}/core/${name})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  add_library(core_${name} STATIC ${sources})
  target_include_directories(core_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(core_${name} PUBLIC ${ARGN})
  if(BLINDFOLD_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE core_${name} GTest::gtest_main)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  endif()
endfunction()

add_folder(common)
add_folder(judge core_common)
add_folder(browser)

# A puzzle is a folder that has a puzzle.hpp.
add_library(core_puzzles INTERFACE)
file(GLOB puzzles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */puzzle.hpp)
list(TRANSFORM puzzles REPLACE "/puzzle.hpp" "")
set(puzzles ${puzzles} PARENT_SCOPE) # For wasm/.
foreach(puzzle IN LISTS puzzles)
  add_folder(${puzzle} core_judge)
  target_link_libraries(core_puzzles INTERFACE core_${puzzle})
endforeach()

if(BLINDFOLD_TESTS)
  # The tally is tested on a real puzzle's cases.
  target_link_libraries(judge_test PRIVATE core_expogo)
endif()

if(BLINDFOLD_FUZZ)
  add_subdirectory(cli/fuzz)
elseif(UNIX AND NOT EMSCRIPTEN)
  add_subdirectory(cli)
endif()
