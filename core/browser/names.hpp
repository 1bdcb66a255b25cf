#pragma once

#include <bitset>
#include <span>
#include <string_view>

#include "browser/source.hpp"

namespace blindfold::browser {

enum class Standard { Cpp17 = 17, Cpp20 = 20 };

// Which of the library's names GCC shows to a source with these includes. Its headers include one
// another differently from libc++'s, and that decides both what is missing and what clashes.
class GccNames {
 public:
  GccNames(std::span<const Include> includes, Standard standard);

  // Whether any header declares it.
  static bool in_library(std::string_view name);
  static bool has_header(std::string_view header);

  // False if the source includes a header of the system's that the table lacks. All of the
  // library's names are then taken to be shown.
  bool complete() const { return complete_; }
  // Outside any namespace, or as a macro.
  bool shows_global(std::string_view name) const;
  bool shows_in_std(std::string_view name) const;
  bool shows(std::string_view name) const { return shows_global(name) || shows_in_std(name); }
  // A class that is declared but not defined, as `stringstream` is by <iostream>.
  bool only_declares(std::string_view name) const;

 private:
  bool has(std::string_view entry) const;

  std::bitset<128> headers_;
  Standard standard_;
  bool complete_ = true;
};

}  // namespace blindfold::browser
