#pragma once

#include "cli/puzzles.hpp"

namespace blindfold::cli {

struct Statistic {
  std::string_view name;  // As in JSON: "meanDarts".
  double value = 0;
  bool whole = true;
};

std::vector<Statistic> statistics_of(const judge::Coverage& coverage);

// The verdict's reason, on one line.
std::string message_of(const judge::Report& report);

std::string replay_link(const Arguments& arguments, std::string_view state);

// The report as a person reads it.
std::string print_text(const Judgement& judgement, const Arguments& arguments);

}  // namespace blindfold::cli
