#pragma once

#include <gtest/gtest.h>

#include "judge/posix/system.hpp"

namespace blindfold::cli {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;

  // The string of that name in `out`, which is JSON.
  std::string operator[](std::string_view key) const;
  // The first number of that name in `out`, at any depth.
  double number(std::string_view key) const;
};

testing::AssertionResult contains(std::string_view text, std::string_view part);

// Runs scripts as a user would: in an empty folder, with `blindfold` on the PATH. $SAMPLES is the
// folder of sample solutions. Every test ends by checking that $TMPDIR is as empty as it began.
class Shell : public testing::Test {
 protected:
  Shell();
  void TearDown() override;

  Ran sh(const std::string& script) const;
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

 private:
  judge::Scratch root_;
};

}  // namespace blindfold::cli
