#pragma once

#include <filesystem>

namespace blindfold::judge {

enum class Language { Cpp, Python, Java };

// A contestant's file.
struct Source {
  // Throws if it cannot be read, or its extension names no language.
  explicit Source(std::filesystem::path its_path);

  std::filesystem::path path;
  Language language;
  std::string text;  // Without a byte order mark, and in UTF-8 if the file is UTF-16.
  bool utf16 = false;
};

}  // namespace blindfold::judge
