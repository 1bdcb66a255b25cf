#pragma once

#include <string>
#include <string_view>

#include "common/move.hpp"
#include "judge/exit_status.hpp"
#include "judge/result.hpp"

namespace blindfold::judge {

// The judge's side of one run of a program that uses standard input and output. It does no input
// or output itself. Whoever runs the program sends it `opening()`, hands its output to `hear` in
// pieces of any size, sends it what comes back, and calls `finish` once.
class Referee {
 public:
  enum class Phase {
    Talking,    // More may be sent, so the program's input stays open.
    Listening,  // Nothing more will be sent: after what is on its way comes the end of the input.
    Decided,    // Nothing that the program does can change the verdict, so it may be stopped.
  };

  virtual ~Referee() = default;

  virtual std::string opening() const = 0;
  virtual std::string hear(std::string_view output) = 0;
  virtual Phase phase() const = 0;
  // For a program that waits for input while the referee is Talking and has nothing to say. The
  // verdict is then TLE, but what the program does with this text tells why. If there is none, it
  // should be stopped as Stalled.
  virtual std::string nudge() { return {}; }
  virtual TestResult finish(const ExitStatus& status) = 0;
  // After a test of one case that has passed: the share code of the program's round.
  virtual std::string accepted_round() const = 0;
};

// For a puzzle whose whole input is known at the start. As in a contest, the output is checked
// only if the program ended well.
class BatchReferee : public Referee {
 public:
  std::string hear(std::string_view output) final;
  Phase phase() const final { return flooded_ ? Phase::Decided : Phase::Listening; }
  TestResult finish(const ExitStatus& status) override;
  std::string accepted_round() const final;

 protected:
  struct Check {
    Outcome outcome;
    int passed = 0;  // How many cases come before the first without a right answer.
    // The wrong answer, if it is made of moves. If there is none, the first answer.
    std::vector<Move> moves;
  };

  BatchReferee(int cases, const Limits& limits) : cases_(cases), limits_(limits) {}

  virtual Check check(std::string_view output) const = 0;
  virtual std::string share_code(int index, std::vector<Move> moves, const TestResult& failure,
                                 std::string_view output) const = 0;

 private:
  int cases_;
  Limits limits_;
  std::string output_;
  bool flooded_ = false;
};

}  // namespace blindfold::judge
