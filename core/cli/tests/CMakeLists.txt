file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(cli_test shell.cpp ${tests})
add_dependencies(cli_test blindfold)
target_link_libraries(cli_test PRIVATE core_cli GTest::gtest_main)
target_compile_definitions(cli_test PRIVATE
  BLINDFOLD_CMAKE="${CMAKE_COMMAND}"
  BLINDFOLD_BUILD="${PROJECT_BINARY_DIR}"
  BLINDFOLD_CORE="${core}"
  BLINDFOLD_VERSION="${PROJECT_VERSION}")
gtest_discover_tests(cli_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 300)

# These are compiled on the contestant's machine, with warnings off. Here they get the warnings.
add_library(companions OBJECT ${core}/semia/posix/harness/harness.cpp
                              ${core}/semia/kit/sample_grader.cpp
                              ${core}/judge/posix/shims/freopen.cpp)
target_include_directories(companions PRIVATE ${core})
