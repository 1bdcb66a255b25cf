if(NOT TARGET CLI11::CLI11 OR NOT TARGET nlohmann_json::nlohmann_json)
  message(WARNING "The blindfold command is left out, because it needs CLI11 and nlohmann_json. "
                  "Install them (Debian: libcli11-dev nlohmann-json3-dev), or configure with "
                  "-DBLINDFOLD_FETCH=ON.")
  return()
endif()

include(GNUInstallDirs)
include(../judge/posix/embed.cmake)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
set(core ${PROJECT_SOURCE_DIR}/core)

# Everything that runs programs. The Emscripten build never sees a posix/ folder.
file(GLOB sources CONFIGURE_DEPENDS ${core}/*/posix/*.cpp ${core}/cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(core_cli STATIC ${sources})
target_link_libraries(core_cli PUBLIC core_puzzles Threads::Threads
                               PRIVATE CLI11::CLI11 Iconv::Iconv nlohmann_json::nlohmann_json)
set_source_files_properties(arguments.cpp PROPERTIES
                            COMPILE_DEFINITIONS BLINDFOLD_VERSION="${PROJECT_VERSION}")
# These two spend their time in the compiler, not in the command.
set_source_files_properties(arguments.cpp json.cpp PROPERTIES COMPILE_OPTIONS -O0)

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${core} ${core}/*/*notes.json ${core}/semia/kit/*
     ${core}/semia/posix/harness/* ${core}/judge/posix/shims/* ${core}/judge/include/bits/*)
embed_files(core_cli ${embedded} judge/posix/usage.hpp)

add_executable(blindfold main.cpp)
target_link_libraries(blindfold PRIVATE core_cli)
install(TARGETS blindfold)
install(DIRECTORY ${core}/semia/kit/ DESTINATION ${CMAKE_INSTALL_DATADIR}/blindfold/semia)

if(BLINDFOLD_TESTS)
  add_subdirectory(tests)
endif()
