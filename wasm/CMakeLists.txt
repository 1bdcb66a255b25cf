# Sets `variable` to the paths of the named sources of a folder of core/.
function(core_sources variable folder)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/${folder}/\\1.cpp" OUTPUT_VARIABLE paths)
  set(${variable} ${paths} PARENT_SCOPE)
endfunction()

# The modules are built for size. These few loops run on every frame of a drag.
core_sources(hot semia codebook figures grid hands parity verifier)
set_source_files_properties(${hot} TARGET_DIRECTORY core_semia PROPERTIES COMPILE_OPTIONS -Os)
core_sources(hot bullseye chords polygon split suspects)
set_source_files_properties(${hot} TARGET_DIRECTORY core_bullseye PROPERTIES COMPILE_OPTIONS -O2)

# The modules have parts of these in them. scripts/lib/notices.js publishes their licences.
set(licenses ${PROJECT_BINARY_DIR}/licenses)
configure_file(${EMSCRIPTEN_ROOT_PATH}/LICENSE ${licenses}/emscripten COPYONLY)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${licenses}/musl COPYONLY)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT ${licenses}/llvm COPYONLY)

# Builds <name>.js, <name>.wasm and <name>.d.ts. The page fetches the wasm itself (web/wasm.ts), and
# hands it over compiled, so the minimal runtime is enough.
function(add_module name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE core_puzzles embind)
  target_link_options(
    ${name} PRIVATE
    --no-entry --emit-tsd=${name}.d.ts
    -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_COMPILATION
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
    -sSTACK_SIZE=256KB -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0)
endfunction()

# A page that shows nobody's own program gets the lean module, which cannot read a recording.
foreach(puzzle IN LISTS puzzles)
  add_module(${puzzle} ${puzzle}.cpp)
  add_module(${puzzle}_lean ${puzzle}.cpp)
  target_sources(${puzzle}_lean PRIVATE lean.cpp)
  set_target_properties(${puzzle}_lean PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()

# A case of Tag can be 50,000 numbers, so its module has a fast copy of what reads and writes them.
core_sources(hot common reader share_code text)
foreach(module tag tag_lean)
  target_sources(${module} PRIVATE ${hot})
  target_compile_options(${module} PRIVATE -O2)
endforeach()

add_module(judge judge.cpp)
# It has a few plain exports beside its bindings.
target_link_options(judge PRIVATE -sEXPORT_KEEPALIVE)

add_module(browser browser.cpp)
target_link_libraries(browser PRIVATE core_browser)

add_module(semia_baseline bench/semia_baseline.cpp)
set_target_properties(semia_baseline PROPERTIES EXCLUDE_FROM_ALL ON)
target_compile_options(semia_baseline PRIVATE -O2)
