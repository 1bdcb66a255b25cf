#include "judge/exit_status.hpp"

#include <gtest/gtest.h>

namespace blindfold::judge {
namespace {

Verdict verdict_on(const ExitStatus& status) {
  return fault_of(status, {.milliseconds = 1000, .megabytes = 64}).value_or(Outcome{}).verdict;
}

TEST(ExitStatus, ALimitMayBeReachedButNotPassed) {
  EXPECT_EQ(verdict_on({.usage = {1'000'000, 65'536}}), Verdict::AC);
  EXPECT_EQ(verdict_on({.usage = {1'000'001, 65'536}}), Verdict::TLE);
  EXPECT_EQ(verdict_on({.usage = {1'000'000, 65'537}}), Verdict::MLE);
}

TEST(ExitStatus, ACrashForWantOfMemoryIsNotARuntimeError) {
  EXPECT_EQ(verdict_on({.stop = Stop::Crashed}), Verdict::RTE);
  EXPECT_EQ(verdict_on({.stop = Stop::Crashed, .usage = {0, 70'000}}), Verdict::MLE);
  EXPECT_EQ(verdict_on({.stop = Stop::Crashed, .errors = "what(): std::bad_alloc"}), Verdict::MLE);
  EXPECT_EQ(verdict_on({.code = 1, .errors = "MemoryError"}), Verdict::MLE);
  EXPECT_EQ(verdict_on({.errors = "survived a MemoryError"}), Verdict::AC);
}

}  // namespace
}  // namespace blindfold::judge
