#pragma once

#include "judge/posix/child.hpp"

namespace blindfold::judge {

// The source is at fault, so this is a verdict.
struct CompileError {
  std::string diagnostics;
};

// Builds a program from `sources`, side by side, as a contest would, with $CXX or else `c++`. The
// embedded files are written to `scratch` first, so they can be among the sources and included.
// `include` is one more folder of headers.
Program compile(const std::vector<std::filesystem::path>& sources,
                const std::filesystem::path& scratch, const std::filesystem::path& include = {});

}  // namespace blindfold::judge
