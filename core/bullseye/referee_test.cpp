#include "bullseye/referee.hpp"

#include <gtest/gtest.h>

#include <set>

#include "bullseye/solution.hpp"
#include "common/round.hpp"
#include "judge/plan.hpp"

namespace blindfold::bullseye {
namespace {

constexpr Limits kSetThree{500'000'000, 1'000'000'000};

Referee two_cases() {
  return {{{kSetThree, {{1, 2}, 500'000'000}}, {kSetThree, {{-3, 4}, 600'000'000}}}, {}};
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(BullseyeReferee, SpeaksTheContestsProtocol) {
  Referee referee = two_cases();
  EXPECT_EQ(referee.opening(), "2 500000000 1000000000\n");
  EXPECT_EQ(referee.hear("500000001 2\n500000002 2\r\n1"), "HIT\nMISS\n");
  EXPECT_EQ(referee.hear(" 2\n"), "CENTER\n");
  EXPECT_EQ(referee.phase(), Referee::Phase::Talking);
  EXPECT_EQ(referee.hear("-3 4\r\n"), "CENTER\n");
  EXPECT_EQ(referee.phase(), Referee::Phase::Listening);
  const judge::TestResult result = referee.finish({});
  EXPECT_FALSE(result.failed());
  EXPECT_EQ(result.coverage["worstDarts"], 3);
}

TEST(BullseyeReferee, AMalformedLineGetsWrongAndEndsTheRun) {
  for (const auto& [line, code] :
       std::map<std::string, std::string>{{"\n", "bullseye.blankLine"},
                                          {"1\n", "bullseye.badLine"},
                                          {"1 2 3\n", "bullseye.badLine"},
                                          {"0.5 2\n", "bullseye.badLine"},
                                          {"0 -1000000001\n", "bullseye.dartOffWall"},
                                          {repeated(" ", 98) + "0 0\n", "bullseye.longLine"}}) {
    Referee referee = two_cases();
    EXPECT_EQ(referee.hear(line + "1 2\n"), "WRONG\n") << line;
    EXPECT_EQ(referee.finish({judge::Stop::Crashed}).outcome.reason.code, code);
  }
}

TEST(BullseyeReferee, ALineOfAHundredCharactersIsADartAlsoWithCrlf) {
  EXPECT_EQ(two_cases().hear(repeated(" ", 97) + "0 0\r\n"), "HIT\n");
}

TEST(BullseyeReferee, TheLastDartMayHitTheCentreOrGetsItsReplyAndThenWrong) {
  const std::string darts = repeated("0 0\n", 299);
  const std::string replies = repeated("HIT\n", 299);
  EXPECT_EQ(two_cases().hear(darts + "1 2\n"), replies + "CENTER\n");
  EXPECT_EQ(two_cases().hear(darts + "0 0\n"), replies + "HIT\nWRONG\n");
}

TEST(BullseyeReferee, OutputAfterTheLastCaseIsWrong) {
  Referee referee = two_cases();
  referee.hear("1 2\n-3 4\ndone");
  EXPECT_EQ(referee.finish({}).outcome.reason.code, "bullseye.extraOutput");
}

TEST(BullseyeReferee, SoIsABlankLine) {
  for (const std::string blank : {"\n", "\r\n", " "}) {
    Referee referee = two_cases();
    referee.hear("1 2\n-3 4\n" + blank);
    EXPECT_EQ(referee.finish({}).outcome.reason.code, "bullseye.extraLine");
  }
}

TEST(BullseyeReferee, ANudgeTellsReadingAheadFromAMissingFlush) {
  for (const auto& [after_nudge, code] :
       std::map<std::string, std::string>{{"", "judge.stalled"},
                                          {"1 2\n", "bullseye.readsAhead"},
                                          {"1 2\n-3 4\n", "judge.stalled"}}) {
    Referee referee = two_cases();
    referee.hear("0 0\n");
    EXPECT_EQ(referee.nudge(), "MISS\n");
    EXPECT_EQ(referee.hear(after_nudge), "");
    EXPECT_EQ(referee.nudge(), "");
    const judge::TestResult result = referee.finish({judge::Stop::Stalled});
    EXPECT_EQ(result.outcome.reason.code, code);
    EXPECT_EQ(result.coverage.cases, 0);
  }
}

TEST(BullseyeContest, TheLeastCoverageTouchesEachWallOnAnAxisAtSeveralRadii) {
  const auto plan = *judge::Plan<Contest>::of({.sets = {3}});
  std::map<Point, std::set<Int>> radii;
  for (int index = 0; index < plan.least_tests(); ++index) {
    for (const auto& [limits, board] : plan.test(index).cases) {
      ASSERT_TRUE(is_legal(limits, board));
      for (const Point end :
           {Point{kContestWall, 0}, {-kContestWall, 0}, {0, kContestWall}, {0, -kContestWall}}) {
        if (covers(board, end)) radii[end].insert(board.radius);
      }
    }
  }
  ASSERT_EQ(radii.size(), 4);
  for (const auto& [end, its_radii] : radii) EXPECT_GE(its_radii.size(), 4);
}

TEST(BullseyeReferee, AFailureHoldsItsOwnCaseAndDarts) {
  Referee referee = two_cases();
  referee.hear("1 2\n7 8\n");
  const judge::TestResult result = referee.finish({});
  EXPECT_EQ(result.outcome.reason.code, "bullseye.endedEarly");
  EXPECT_EQ(result.input, "500000000 1000000000 -3 4 600000000\n");
  EXPECT_EQ(result.case_number, 2);
  EXPECT_EQ(Round<Puzzle>::from_code(result.state)->grader().throws(),
            (std::vector<Throw>{{{7, 8}, Reply::Hit}}));
}

TEST(BullseyeSolution, ThrowsOneDartForEachLineAndExitsOnWrong) {
  Solution solution(row_named(kStrategies, "chords"));
  EXPECT_EQ(*solution.hear("\uFEFF\r\n5 500000000 10000"), "");
  EXPECT_EQ(std::ranges::count(*solution.hear("00000\r\n"), '\n'), 1);
  EXPECT_EQ(std::ranges::count(*solution.hear("miss\n\n"), '\n'), 1);
  EXPECT_EQ(*solution.hear("WRONG\n"), "");
  EXPECT_TRUE(solution.done());
}

}  // namespace
}  // namespace blindfold::bullseye
