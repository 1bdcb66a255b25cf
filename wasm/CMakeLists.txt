# The modules are built for size. These few loops run on every frame of a drag.
set(hot codebook chevron grid parity verifier)
list(TRANSFORM hot REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/semia/\\1.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY core_semia PROPERTIES COMPILE_OPTIONS -Os)
set(hot chords polygon split suspects)
list(TRANSFORM hot REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/bullseye/\\1.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY core_bullseye PROPERTIES COMPILE_OPTIONS -O2)

# Builds <name>.js, <name>.wasm and <name>.d.ts. The page fetches the wasm itself (web/player/wasm.ts),
# and hands it over compiled, so the minimal runtime is enough.
function(add_module name source)
  add_executable(${name} ${ARGN} ${source})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE core_puzzles embind)
  # trim.js overrides parts of Embind, so it comes after it. The judge's classes have bases, and need them.
  if(NOT name STREQUAL "judge")
    target_link_libraries(${name} PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/trim.js)
  endif()
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/trim.js)
  target_link_options(
    ${name} PRIVATE
    --no-entry --emit-tsd=${name}.d.ts
    -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_COMPILATION
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
    -sSTACK_SIZE=256KB -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_module(${name} ${source})
endforeach()

# A case of Tag can be 50,000 numbers, so its module has a fast copy of what reads and writes them.
set(hot reader share_code text)
list(TRANSFORM hot REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/common/\\1.cpp")
target_sources(tag PRIVATE ${hot})
target_compile_options(tag PRIVATE -O2)

add_module(semia_baseline bench/semia_baseline.cpp EXCLUDE_FROM_ALL)
target_compile_options(semia_baseline PRIVATE -O2)

# The judge has a few plain exports beside its bindings.
target_link_options(judge PRIVATE -sEXPORT_KEEPALIVE)
