#include "judge/replay.hpp"

#include <gtest/gtest.h>

#include "common/session_testing.hpp"
#include "expogo/referee.hpp"

namespace blindfold::judge {
namespace {

using Expogo = expogo::Puzzle;

// Watch, as the link to this failure opens it.
Session<Expogo> replay_of(std::string_view output, const ExitStatus& status) {
  expogo::Referee referee({{2, 3}, {3, 0}}, {});
  referee.hear(output);
  return opened<Expogo>({{"mode", "watch"}, {"state", referee.finish(status).state}});
}

TEST(Replay, ShowsTheOutputOfTheFailingCase) {
  const auto session = replay_of("\r\nCase #1: SEN\r\n\r\nCase 2: EE\r\n", {});
  EXPECT_EQ(session.outcome()->reason.code, "expogo.badLabel");
  EXPECT_EQ(session.round().run_result()->output, "Case 2: EE");
}

TEST(Replay, ShowsWhyTheProgramDiedButNotItsStackTrace) {
  for (const std::string errors :
       {"Traceback:\n  File a.py\n    secret()\nOops: 3\n", "debug\nOops: 3\n\tat Main.main\n"}) {
    const auto session = replay_of("", {.code = 1, .errors = errors});
    EXPECT_EQ(session.outcome()->verdict, Verdict::RTE);
    EXPECT_EQ(session.round().run_result()->error, "Oops: 3");
  }
}

TEST(Replay, LongOutputIsCutBetweenCharacters) {
  std::string output;
  for (int count = 0; count < 1000; ++count) output += "가";
  // 53 characters of three bytes are the most that fit in 160.
  EXPECT_EQ(replay_of(output, {}).round().run_result()->output, output.substr(0, 159) + "…");
}

TEST(Replay, SurvivesAReloadAndALookAtTheSolver) {
  auto session = replay_of("", {Stop::OutOfTime});
  expect_same(session, reloaded(session));
  ASSERT_FALSE(session.choose_strategy("parity"));
  session.seek(session.last_step());
  EXPECT_EQ(session.outcome()->verdict, Verdict::AC);
  session = reloaded(session);
  EXPECT_TRUE(state_of(session).has_replay);
  session.watch_played(true);
  EXPECT_EQ(session.outcome()->verdict, Verdict::TLE);
  EXPECT_EQ(session.play("N")->code, "move.afterVerdict");
}

}  // namespace
}  // namespace blindfold::judge
