#include "bullseye/view.hpp"
#include "common/session_testing.hpp"

namespace blindfold::bullseye {
namespace {

using Bullseye = Session<Puzzle>;

TEST(BullseyeSession, SurvivesRandomUseOfARecording) {
  expect_recording_to_survive_random_use<Puzzle>();
}

TEST(BullseyeSession, SurvivesRandomUse) {
  expect_to_survive_random_use<Puzzle>({
      [](Bullseye& session, Random& random) {
        session.set_notes({random.coin()});
        return Failure{};
      },
      [](Bullseye& session, Random& random) {
        session.edit(random_case(random, kLevels[3]));
        return Failure{};
      },
  });
}

TEST(BullseyeSession, HintsFollowThePagesStrategyAndNotWhatWasWatched) {
  Bullseye session = opened<Puzzle>({{"strategy", "chords"}, {"level", "first"}});
  session.enter(Mode::Watch);
  ASSERT_FALSE(session.choose_strategy("halving"));
  session = reloaded(session);
  session.enter(Mode::Play);
  EXPECT_EQ(session.hint().reason.code, "bullseye.chords.lattice");
}

}  // namespace
}  // namespace blindfold::bullseye
