#pragma once

#include "judge/posix/child.hpp"
#include "judge/posix/source.hpp"

// Turns a source into a program, as a contest would. All of it happens in a scratch folder, where
// the program then runs.
namespace blindfold::judge {

// The source is at fault, so this is a verdict.
struct CompileError {
  std::string diagnostics;
};

// The compiler is at fault, so this is none.
struct CompilerDied {
  std::string diagnostics;
};

struct CppOptions {
  // As in "gnu++17". If it is empty, C++20 is tried and then C++17.
  std::string standard;
  // Two of the embedded files: a source to link first, and a folder of headers.
  std::filesystem::path companion = "judge/posix/shims/freopen.cpp";
  std::filesystem::path include;
};

// With $CXX, or else `c++`.
Program compile_cpp(const Source& source, const std::filesystem::path& scratch,
                    const CppOptions& options);
// With $PYTHON, or else `python3`. A syntax error is a compile error.
Program compile_python(const Source& source, const std::filesystem::path& scratch);
Program compile_java(const Source& source, const std::filesystem::path& scratch,
                     const Limits& limits);

// Any command. `java` is given a contest's stack and heap, and Python buffers its output.
Program program_of(std::vector<std::string> command, const Limits& limits);

}  // namespace blindfold::judge
