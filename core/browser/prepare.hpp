#pragma once

#include <string>
#include <string_view>

#include "browser/names.hpp"

// The browser compiles every source after the whole library, because that is precompiled and a
// single header takes seconds. So that a source still sees only what it includes, each library
// name that GCC would not show it is changed in the source: `sort` to `sort$`. A variable of that
// name then clashes with nothing, and a call of it is an error.
namespace blindfold::browser {

inline constexpr char kHiddenMark = '$';

struct Prepared {
  std::string text;  // Its lines are the source's.
  // Whether the precompiled library will do, or the source must be compiled by itself.
  bool after_library = true;
};

Prepared prepare(std::string_view source, Standard standard);

}  // namespace blindfold::browser
