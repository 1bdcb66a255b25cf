#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/plan.hpp"

namespace blindfold::cli {

// Zero and empty mean that an option was not given.
struct Arguments {
  enum class Verb { Gen, Solve, Judge, Record, Kit };

  Verb verb = Verb::Gen;
  std::string puzzle;
  Options options;
  std::optional<std::uint64_t> seed;
  bool state = false;
  int run = 0;

  std::string source;
  std::string standard;  // Of C++, as in "gnu++17".
  std::vector<std::string> command;
  std::string input_file;
  Int cases = 0;
  std::vector<int> sets;
  judge::Limits limits{0, 0};
  double budget = 0;
  int threads = 0;
  std::string site = "http://localhost:5173/";
  bool json = false;

  std::string folder = "semia-kit";
};

// The command line has been dealt with: it asked for help or the version, or it was wrong.
struct Exit {
  int status = 0;
};

// Throws Exit, after printing what there is to say.
Arguments parse_arguments(int count, char** words);

}  // namespace blindfold::cli
