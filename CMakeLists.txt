cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(blindfold VERSION ${version} LANGUAGES CXX)

option(BLINDFOLD_TESTS "Build the tests" ON)
option(BLINDFOLD_FETCH "Download the libraries that are not installed" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# A fused multiply-add rounds differently, and a strategy must play alike natively and in wasm.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wno-sign-compare -ffp-contract=off)

if(EMSCRIPTEN)
  set(BLINDFOLD_TESTS OFF)
  add_subdirectory(core)
  add_subdirectory(wasm)
else()
  enable_testing()
  add_subdirectory(core)
endif()
