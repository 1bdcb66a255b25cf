#include "semia/referee.hpp"

#include <gtest/gtest.h>

#include <set>

#include "common/round.hpp"
#include "judge/plan.hpp"

namespace blindfold::semia {
namespace {

using Rows = std::vector<std::vector<int>>;

// Every friend is on (0, 0), so the answer is all threes from every start.
Referee referee_on(std::vector<Cell> starts, const Rows& rows, judge::Usage spirit = {}) {
  Referee referee({{Friends(9), std::move(starts)}}, Contest::limits);
  referee.take_grid(rows, {.usage = spirit});
  return referee;
}

Rows ones() { return Rows(kSide, std::vector<int>(kSide, 1)); }
const std::vector<Int> kRight(9, 3);
const std::vector<Int> kWrong(9, 1);

TEST(SemiaReferee, TriesEverySideOfATieBeforeTheNextStart) {
  Rows rows = ones();
  rows[100][90] = rows[100][110] = rows[90][100] = 7;
  Referee referee = referee_on({{100, 100}, {100, 101}}, rows);
  std::vector<Offset> found;
  while (referee.wants_start()) {
    found.push_back(*referee.find(7));
    referee.end_start(kRight, {});
  }
  EXPECT_EQ(found, (std::vector<Offset>{{-10, 0}, {0, -10}, {0, 10}, {0, 9}}));
  const judge::Coverage coverage = referee.finish().coverage;
  EXPECT_EQ(coverage["starts"], 2);
  EXPECT_EQ(coverage["attempts"], 4);
  EXPECT_EQ(coverage["largestNumber"], 7);
}

TEST(SemiaReferee, AFailureReplaysTheSubmissionsOwnCallsAndTie) {
  Rows rows = ones();
  rows[100][90] = rows[100][110] = 7;
  rows[101][99] = 5;
  Referee referee = referee_on({{100, 100}}, rows);
  for (const auto& answer : {kRight, kWrong}) {
    referee.find(7);
    referee.get(1, -1);
    referee.end_start(answer, {});
  }
  const auto round = Round<Puzzle>::from_code(referee.finish().state);
  std::vector<std::string> replies;
  for (const Step& step : round->steps()) replies.push_back(step.reply);
  EXPECT_EQ(replies, (std::vector<std::string>{"0 10", "5", "WA"}));
}

TEST(SemiaReferee, LimitsApplyToTheSumOfBothRuns) {
  const auto verdict_on = [](judge::Usage each) {
    Referee referee = referee_on({{100, 100}}, ones(), each);
    referee.end_start(kRight, {.usage = each});
    return referee.finish().outcome.verdict;
  };
  EXPECT_EQ(verdict_on({500'000, 512 * 1024}), Verdict::AC);
  EXPECT_EQ(verdict_on({500'001, 0}), Verdict::TLE);
  EXPECT_EQ(verdict_on({0, 513 * 1024}), Verdict::MLE);
}

TEST(SemiaReferee, ABrokenRuleComesBeforeTheCrashThatFollowsIt) {
  Referee referee = referee_on({{100, 100}}, ones());
  EXPECT_FALSE(referee.get(2, 0));
  referee.end_start({}, {judge::Stop::Crashed});
  EXPECT_EQ(referee.finish().outcome.reason.code, "semia.outsideWindow");
}

TEST(SemiaReferee, RecordingItGoesOnPastAWrongStartAndReportsTheFirst) {
  Referee referee({{Friends(9), {{50, 50}, {50, 51}, {50, 52}}}}, Contest::limits);
  referee.record();
  referee.take_grid(ones(), {});
  for (const auto& answer : {kWrong, kRight, kWrong}) referee.end_start(answer, {});
  EXPECT_NE(referee.recording().find("\nstarts\n1 2 1 0 "), std::string::npos);
  EXPECT_TRUE(referee.finish().input.starts_with("50 50\n"));
}

TEST(SemiaBoards, StartsAreLegalAndMeetEveryAnswerAndAnExhaustiveBoardHasThemAll) {
  Random random(1);
  for (int index = 0; index < 26; ++index) {
    const Board board = board_number(index, random, 9);
    const Bearings bearings(board.friends);
    std::set<int> legal;
    std::set<Answer> answers;
    for (int row = kFirstStart; row <= kLastStart; ++row) {
      for (int column = kFirstStart; column <= kLastStart; ++column) {
        const auto is_near = [&](Cell hider) { return rules_out(hider, {row, column}); };
        if (std::ranges::any_of(board.friends, is_near)) continue;
        legal.insert(index_of({row, column}));
        answers.insert(bearings.from({row, column}));
      }
    }
    for (const Cell start : starts_of(board)) {
      ASSERT_EQ(legal.erase(index_of(start)), 1);
      answers.erase(bearings.from(start));
    }
    EXPECT_TRUE(answers.empty());
    EXPECT_TRUE(legal.empty() || !board.exhaustive);
  }
}

TEST(SemiaBoards, APreviewHasTheCornersAndItsBoardIsFinishedLater) {
  const auto with = *judge::Plan<Contest>::of({.cases = 13});
  const auto without = *judge::Plan<Contest>::of({.cases = 13, .previews = false});
  for (int index = 0; index < 13; ++index) {
    const Board board = with.test(index).cases.front();
    std::vector<Cell> starts = starts_of(board);
    const auto [rows, columns] = legal_starts(board.friends);
    for (const int row : {rows.front(), rows.back()}) {
      for (const int column : {columns.front(), columns.back()}) {
        EXPECT_EQ(std::ranges::count(starts, Cell{row, column}), 1);
      }
    }
    for (const Cell start : starts_of(with.test(13 + index).cases.front())) starts.push_back(start);
    EXPECT_EQ(starts, starts_of(without.test(index).cases.front()));
  }
}

}  // namespace
}  // namespace blindfold::semia
