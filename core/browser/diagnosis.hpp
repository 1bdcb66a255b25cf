#pragma once

#include "browser/names.hpp"
#include "browser/problems.hpp"

namespace blindfold::browser {

// What it means that Clang and libc++ refused a source.
struct Diagnosis {
  // Why there is no verdict: "intrinsics", "gnu", "system", "header", "memory", "compiler" or,
  // for any error that is not known to be GCC's too, "clang". Empty for a compile error.
  std::string_view obstacle;
  // Whether the same holds under the other standard, so that it need not be tried.
  bool final = false;
  std::vector<Problem> problems;
  std::string log;
};

// `log` is about what `prepare` made of `source`. The diagnosis speaks of the source itself.
Diagnosis diagnose(std::string_view source, Standard standard, std::string_view log);

}  // namespace blindfold::browser
