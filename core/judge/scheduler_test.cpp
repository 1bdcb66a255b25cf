#include "judge/scheduler.hpp"

#include <gtest/gtest.h>

#include <set>

#include "common/round.hpp"
#include "expogo/solution.hpp"
#include "judge/error_log.hpp"

namespace blindfold::judge {
namespace {

using Expogo = expogo::Contest;
using Job = Scheduler<Expogo>::Job;

Plan<Expogo> plan_of(Request request) { return *Plan<Expogo>::of(std::move(request)); }

TestResult passed(const Job& job) { return {.coverage = {.cases = std::ssize(job.test.cases)}}; }

TestResult failed(const Job& job) {
  return {.outcome = {Verdict::WA}, .input = std::to_string(job.index)};
}

// Judges a program that maps its whole input to its output, or crashes if that gives nothing.
template <class Program>
Report judge_program(Program program) {
  Scheduler<Expogo> scheduler(plan_of({.cases = 100, .sets = {2}}));
  while (auto job = scheduler.next()) {
    expogo::Referee referee(job->test.cases, {});
    const std::optional<std::string> output = program(referee.opening());
    referee.hear(output.value_or(""));
    scheduler.record(*job, referee.finish({output ? Stop::Exited : Stop::Crashed}));
  }
  return scheduler.report();
}

std::string right_answer(const std::string& input) {
  return *expogo::solve_input(input, expogo::kStrategies[0]);
}

TEST(Plan, TestSetsTakeTurnsAndTheLastTestOfEachIsShort) {
  const auto plan = plan_of({.cases = 170, .sets = {3, 1}});
  std::vector<std::pair<int, std::size_t>> shapes;
  shapes.reserve(plan.tests());
  for (int index = 0; index < plan.tests(); ++index) {
    shapes.emplace_back(plan.test(index).set, plan.test(index).cases.size());
  }
  EXPECT_EQ(shapes, (decltype(shapes){{1, 80}, {3, 100}, {1, 80}, {3, 70}, {1, 10}}));
  EXPECT_EQ(plan.cases(), 340);
}

TEST(Plan, CasesDependOnTheSeedAndNotOnWhatElseIsAskedFor) {
  const auto cases = plan_of({.seed = 5}).test(2).cases;
  EXPECT_EQ(plan_of({.seed = 5, .cases = 100, .sets = {3}}).test(0).cases, cases);
  EXPECT_NE(plan_of({.seed = 6}).test(2).cases, cases);
}

TEST(Plan, ExpogosFirstTestHoldsAllEightyTargetsOfItsSet) {
  std::set<std::pair<Int, Int>> targets;
  for (const auto [x, y] : plan_of({}).test(0).cases) targets.emplace(x, y);
  EXPECT_EQ(targets.size(), 80);
}

TEST(Plan, RefusesWhatTheContestDoesNotHave) {
  EXPECT_EQ(Plan<Expogo>::of({.sets = {4}}).error().code, "judge.set");
  EXPECT_EQ(Plan<Expogo>::of({.cases = kMostCases + 1}).error().code, "judge.cases");
  EXPECT_EQ(Plan<Expogo>::of({.input = "2\n1 0\n"}).error().code, "input.endsEarly");
}

TEST(Scheduler, TheReportIsTheSameInWhateverOrderFindingsComeIn) {
  std::array order{0, 1, 2, 3, 4};
  do {
    Scheduler<Expogo> scheduler(plan_of({}));
    std::array<Job, order.size()> jobs;
    for (Job& job : jobs) job = *scheduler.next();
    for (const int index : order) {
      scheduler.record(jobs[index],
                       index == 2 || index == 4 ? failed(jobs[index]) : passed(jobs[index]));
    }
    ASSERT_FALSE(scheduler.next());
    ASSERT_EQ(scheduler.report().input, "2");
    ASSERT_EQ(scheduler.report().failing_set, 3);
    ASSERT_EQ(scheduler.report().coverage.cases, 180);
  } while (std::ranges::next_permutation(order).found);
}

TEST(Scheduler, OutOfTimeItStillTriesEveryTestSetAndSaysSo) {
  Scheduler<Expogo> scheduler(plan_of({}));
  scheduler.set_elapsed(kBudgetSeconds + 1);
  while (auto job = scheduler.next()) scheduler.record(*job, passed(*job));
  EXPECT_EQ(scheduler.report().sets.size(), 3);
  EXPECT_EQ(scheduler.report().coverage.cases, 280);
  EXPECT_TRUE(scheduler.report().out_of_time);
}

TEST(Scheduler, ACrashIsNarrowedToItsOneCase) {
  const auto [x, y] = plan_of({.sets = {2}}).test(0).cases[62];
  const std::string line = std::to_string(x) + ' ' + std::to_string(y) + '\n';
  const Report report = judge_program([&](const std::string& input) {
    const bool crashes = input.find('\n' + line) != std::string::npos;
    return crashes ? std::nullopt : std::optional(right_answer(input));
  });
  EXPECT_EQ(report.outcome.verdict, Verdict::RTE);
  EXPECT_EQ(report.input, "1\n" + line);
}

TEST(Scheduler, AFaultThatNeedsTheEarlierCasesKeepsTheWholeInput) {
  const Report report = judge_program([](const std::string& input) {
    const std::string output = right_answer(input);
    return std::optional(output.substr(0, output.find("Case #50:")));
  });
  EXPECT_EQ(report.outcome.verdict, Verdict::WA);
  EXPECT_TRUE(report.input.starts_with("100\n"));
}

// Judges a program that hangs, with all its output in a buffer, on the inputs that `hangs` picks.
// Each hang takes the contest's limit, and any other run `seconds`.
template <class Hangs>
std::pair<Report, int> judge_hanging(Hangs hangs, double seconds = 0) {
  Scheduler<Expogo> scheduler(plan_of({}));
  double elapsed = 0;
  int hung = 0;
  while (auto job = scheduler.next()) {
    expogo::Referee referee(job->test.cases, {});
    const bool stuck = hangs(job->test.cases);
    if (!stuck) referee.hear(right_answer(referee.opening()));
    scheduler.record(*job, referee.finish({stuck ? Stop::OutOfTime : Stop::Exited}));
    scheduler.set_elapsed(elapsed += stuck ? 20 : seconds);
    hung += stuck ? 1 : 0;
  }
  return {scheduler.report(), hung};
}

TEST(Scheduler, AHangIsNarrowedToItsCaseAtTheCostOfOneMoreTimeLimit) {
  const auto [report, hung] = judge_hanging(
      [](const auto& cases) { return std::ranges::count(cases, expogo::Point{-4, 3}) > 0; });
  EXPECT_EQ(report.input, "1\n-4 3\n");
  EXPECT_EQ(hung, 2);
  EXPECT_TRUE(report.remarks.empty());
}

TEST(Scheduler, AHangThatNeedsEarlierCasesEndsTheInputWithItsOwn) {
  const auto [report, hung] = judge_hanging([](const auto& cases) { return cases.size() >= 8; });
  EXPECT_TRUE(report.input.starts_with("8\n") && report.input.ends_with("\n-4 3\n"));
  EXPECT_EQ(Round<expogo::Puzzle>::from_code(report.state)->the_case(), (expogo::Point{-4, 3}));
  EXPECT_EQ(report.remarks.at(0).code, "judge.needsEarlierCases");
  EXPECT_EQ(hung, 2);
}

TEST(Scheduler, NoCaseIsBlamedIfThereIsNoTimeToFindIt) {
  const Report report = judge_hanging([](const auto& cases) { return cases.size() >= 8; }, 3).first;
  EXPECT_TRUE(report.input.starts_with("80\n"));
  EXPECT_EQ(report.state, "");
  EXPECT_EQ(report.remarks.at(0).code, "judge.notNarrowed");
}

TEST(ErrorLog, KeepsBothEndsHoweverTheTextArrives) {
  const std::string text = "first" + std::string(200'000, '.') + "last";
  ErrorLog whole;
  ErrorLog piecemeal;
  whole.add(text);
  for (const char& byte : text) piecemeal.add({&byte, 1});
  const std::string kept = whole.take();
  EXPECT_EQ(kept, text.substr(0, 4000) + "\n…\n" + text.substr(text.size() - 4000));
  EXPECT_EQ(piecemeal.take(), kept);
  EXPECT_EQ(whole.take(), "");
}

}  // namespace
}  // namespace blindfold::judge
