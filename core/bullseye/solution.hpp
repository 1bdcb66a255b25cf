#pragma once

#include "bullseye/referee.hpp"
#include "judge/solution.hpp"

namespace blindfold::bullseye {

// The contestant's side of the interactive protocol.
class Solution : public judge::Solution {
 public:
  explicit Solution(const Strategy& strategy) : strategy_(strategy) {}

  Result<std::string> hear(std::string_view input) override;
  bool done() const override { return done_; }
  Result<std::string> finish() override;

 private:
  Result<std::string> take_line(std::string_view line);
  Result<std::string> take_greeting(std::string_view line);
  std::string start_case();
  std::string throw_dart();

  const Strategy& strategy_;
  judge::LineBuffer lines_{kLongestLine};
  Int line_number_ = 0;
  Greeting left_;                     // It counts the cases down.
  std::unique_ptr<Thrower> thrower_;  // From the greeting on.
  Point dart_;
  int darts_ = 0;
  bool done_ = false;
};

}  // namespace blindfold::bullseye
