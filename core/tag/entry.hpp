#pragma once

#include "judge/entry.hpp"
#include "tag/referee.hpp"

namespace blindfold::tag {

class Entry : public judge::BatchEntry {
 public:
  explicit Entry(std::string_view /*strategy*/) {}

 private:
  Result<std::string> answer(std::string_view input) const override { return solve_input(input); }
};

}  // namespace blindfold::tag
