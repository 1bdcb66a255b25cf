#pragma once

#include <span>
#include <string_view>

// Files of the repository that are built into the command, so that it works anywhere.
namespace blindfold::judge {

struct File {
  std::string_view path;  // Below core/.
  std::string_view text;
};

// Defined by embed.cmake.
std::span<const File> embedded_files();

}  // namespace blindfold::judge
