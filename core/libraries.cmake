# Finds a library on the system, or where `npm run build` puts it, or downloads it if asked to.
include(FetchContent)

if(DEFINED ENV{XDG_CACHE_HOME})
  set(cache $ENV{XDG_CACHE_HOME})
else()
  set(cache $ENV{HOME}/.cache)
endif()
list(APPEND CMAKE_SYSTEM_PREFIX_PATH ${cache}/blindfold/libraries-1)

macro(find_or_fetch name repository tag)
  find_package(${name} CONFIG QUIET)
  if(NOT ${name}_FOUND AND BLINDFOLD_FETCH)
    FetchContent_Declare(${name} URL https://github.com/${repository}/archive/${tag}.tar.gz SYSTEM)
    FetchContent_MakeAvailable(${name})
  endif()
endmacro()

find_or_fetch(CLI11 CLIUtils/CLI11 v2.5.0)
find_or_fetch(nlohmann_json nlohmann/json v3.12.0)

if(BLINDFOLD_TESTS)
  set(INSTALL_GTEST OFF)
  find_or_fetch(GTest google/googletest v1.17.0)
  include(GoogleTest)
  if(NOT TARGET GTest::gtest_main)
    message(FATAL_ERROR "GoogleTest is missing. Install it (Debian: libgtest-dev), or configure "
                        "with -DBLINDFOLD_FETCH=ON or -DBLINDFOLD_TESTS=OFF.")
  endif()
endif()
