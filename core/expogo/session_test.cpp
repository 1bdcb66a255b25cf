#include "common/session_testing.hpp"
#include "expogo/puzzle.hpp"

namespace blindfold::expogo {
namespace {

using Expogo = Session<Puzzle>;

constexpr std::string_view kFour = "4\n2 3\n-2 -3\n3 0\n-1 1\n";

TEST(ExpogoSession, SurvivesRandomUseOfARecording) {
  expect_recording_to_survive_random_use<Puzzle>();
}

TEST(ExpogoSession, SurvivesRandomUse) {
  expect_to_survive_random_use<Puzzle>({
      [](Expogo& session, Random&) { return session.open_input(kFour); },
      [](Expogo& session, Random& random) {
        session.choose_case(random.between(0, 4));
        return Failure{};
      },
      [](Expogo& session, Random& random) {
        session.edit(random_case(random, 2));
        return Failure{};
      },
  });
}

TEST(ExpogoSession, KeepsEveryCaseOfAnInput) {
  Expogo session = opened<Puzzle>({{"mode", "explore"}});
  ASSERT_FALSE(session.open_input(kFour));
  session.choose_case(2);
  EXPECT_EQ(session.the_case(), (Point{3, 0}));
  session.edit({7, 0});
  EXPECT_EQ(reloaded(session).input(), "4\n2 3\n-2 -3\n7 0\n-1 1\n");
}

TEST(ExpogoSession, RefusesAPasteOfMoreCasesThanALinkHolds) {
  std::string input = "1001";
  for (int count = 0; count < 1001; ++count) input += " 1 2";
  Expogo session = opened<Puzzle>({{"mode", "explore"}, {"input", input}});
  EXPECT_EQ(session.the_case(), (Point{1, 2}));
  EXPECT_EQ(spelled(*session.open_input(input)), "input.tooManyCases 1001 1000");
}

}  // namespace
}  // namespace blindfold::expogo
