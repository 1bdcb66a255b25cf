# Adds to `target` the source that defines embedded_files() (files.hpp), from paths below core/.
function(embed_files target)
  set(entries "")
  foreach(path IN LISTS ARGN)
    set(file ${PROJECT_SOURCE_DIR}/core/${path})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded_files.cpp @ONLY CONTENT [[
#include "judge/posix/files.hpp"

std::span<const blindfold::judge::File> blindfold::judge::embedded_files() {
  static constexpr File kFiles[]{
@entries@  };
  return kFiles;
}
]])
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
endfunction()
