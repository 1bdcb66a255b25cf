#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace blindfold::browser {

// An error of Clang's or of its linker's. Lines and columns count from 1. Line 0 is the file as a
// whole, and column 0 the line as a whole.
struct Problem {
  int line = 0;
  int column = 0;
  std::string message;
  bool in_header = false;  // The place is then that of the source which led to it.
  std::vector<std::string> notes;
  bool noted_in_header = false;
};

// The errors in a log about "solution.cpp".
std::vector<Problem> problems_in(std::string_view log);

// The lines of a text, without their ends.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace blindfold::browser
