#include "common/session_testing.hpp"
#include "semia/explore.hpp"
#include "semia/guide.hpp"

namespace blindfold::semia {
namespace {

using Semia = Session<Puzzle>;

Semia two_moves_in() {
  Semia session = opened<Puzzle>({{"seed", "7"}});
  EXPECT_FALSE(session.play("find 17"));
  EXPECT_FALSE(session.play("get 0 1"));
  return session;
}

Verdict verdict_of_perfect_play(Semia session) {
  while (!session.outcome()) EXPECT_FALSE(session.play(print(*session.hint().move)));
  return session.outcome()->verdict;
}

TEST(SemiaSession, SurvivesRandomUse) {
  const Action<Puzzle> renumber = [](Semia& session, Random& random) {
    return session.set_parameter(random.between(2, 24));
  };
  expect_to_survive_random_use<Puzzle>({
      renumber,
      renumber,
      [](Semia& session, Random& random) { return session.deal(9, random.between(0, 9)); },
      [](Semia& session, Random& random) {
        session.edit(with_start(session.the_case(), {random.between(0, 199), 100}));
        return Failure{};
      },
      [](Semia& session, Random& random) {
        if (session.display().mode != Mode::Play) return Failure{};
        place_friend(session, random.between(1, 4));
        if (random.coin()) lay_tile(session, random.pick(kWindow));
        if (random.coin()) keep_tile(session, random.coin());
        if (random.coin()) choose_friend(session, random.between(0, 8));
        return Failure{};
      },
  });
}

TEST(SemiaSession, WatchAndExploreCostTheVisitorNothing) {
  Semia session = two_moves_in();
  const std::string before = session.code();
  session.enter(Mode::Watch);
  ASSERT_FALSE(session.choose_strategy("corner"));
  session = reloaded(session);
  session.enter(Mode::Explore);
  session.edit(with_start(session.the_case(), {50, 50}));
  ASSERT_FALSE(session.deal(3, 1));
  session = reloaded(session);
  session.enter(Mode::Play);
  EXPECT_EQ(session.code(), before);
  EXPECT_TRUE(session.seen());
}

TEST(SemiaSession, ANewRoundIsFairWhateverWasPlayedBefore) {
  for (const auto& [strategy, numbers] : {std::pair{"beacon", 3}, {"guess", 23}, {"chevron", 16}}) {
    Semia session = opened<Puzzle>({{"mode", "explore"}});
    ASSERT_FALSE(session.choose_strategy(strategy));
    ASSERT_FALSE(session.set_parameter(numbers));
    session.play_copy();
    for (int seed = 0; seed < 5; ++seed) {
      ASSERT_FALSE(session.deal(9, seed));
      EXPECT_EQ(verdict_of_perfect_play(session), Verdict::AC) << strategy;
    }
  }
}

TEST(SemiaSession, AStrategyGetsItsNumbersBack) {
  Semia session = opened<Puzzle>({{"mode", "watch"}, {"numbers", "15"}});
  const Case before = session.the_case();
  for (const char* other : {"corner", "chevron"}) ASSERT_FALSE(session.choose_strategy(other));
  session = reloaded(session);
  ASSERT_FALSE(session.choose_strategy("beacon"));
  EXPECT_EQ(session.the_case(), before);
}

TEST(SemiaSession, ThePagesStrategyReachesARoundThatHasNoMoves) {
  Semia session = opened<Puzzle>({{"mode", "watch"}});
  ASSERT_EQ(set_attributes(session, {{"mode", "watch", false}, {"strategy", "Corner"}}), "taken");
  EXPECT_EQ(session.played().strategy()->name, "corner");

  session = two_moves_in();
  ASSERT_EQ(set_attributes(session, {{"mode", "watch"}, {"strategy", "corner"}}), "taken");
  EXPECT_EQ(session.played().round.length(), 2);
}

TEST(SemiaSession, NamesTheAttributeThatItRefuses) {
  Semia session = two_moves_in();
  EXPECT_EQ(set_attributes(session, {{"strategy", "chevron"}}),
            "strategy: beacon, corner, guess, plain");
  EXPECT_EQ(set_attributes(session, {{"friends", "10"}}), "friends: option.outOfRange 1 9 '10'");
  EXPECT_EQ(set_attributes(session, {{"numbers", " x "}}), "numbers: option.notInteger 3 24 'x'");
  EXPECT_EQ(set_attributes(session, {{"pov", "owl"}}), "pov: semia, spirit, map");
  EXPECT_EQ(set_attributes(session, {{"saved", "notes 1 9"}}), "saved: option.saved 'notes 1 9'");
  EXPECT_EQ(set_attributes(session, {{"saved", "copy semia.1.3"}}), "saved: code.cutShort");
}

}  // namespace
}  // namespace blindfold::semia
