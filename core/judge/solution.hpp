#pragma once

#include <string>
#include <string_view>

#include "common/note.hpp"
#include "common/reader.hpp"
#include "judge/referee.hpp"

namespace blindfold::judge {

// A built-in strategy as a contest solution: the other end of a Referee, and like it without input
// or output of its own. Each call gives what to print, or what is wrong with the input.
class Solution {
 public:
  virtual ~Solution() = default;

  // Takes the input in pieces of any size.
  virtual Result<std::string> hear(std::string_view input) = 0;
  // Whether it would exit now, without waiting for the end of its input.
  virtual bool done() const = 0;
  // The input has ended.
  virtual Result<std::string> finish() = 0;
};

// A solution that reads all of its input before it answers.
class BatchSolution : public Solution {
 public:
  Result<std::string> hear(std::string_view input) final {
    input_ += input;
    return std::string();
  }
  // The reader refuses an input that is too long, so the rest of one is not worth waiting for.
  bool done() const final { return std::ssize(input_) > kLongestInput; }
  Result<std::string> finish() final { return answer(input_); }

 private:
  virtual Result<std::string> answer(std::string_view input) const = 0;

  std::string input_;
};

// Lets the two talk until the solution is done or the referee has decided.
ExitStatus converse(Solution& solution, Referee& referee);

}  // namespace blindfold::judge
