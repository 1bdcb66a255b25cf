#include "common/session_testing.hpp"
#include "tag/edit.hpp"
#include "tag/view.hpp"

namespace blindfold::tag {
namespace {

using Tag = Session<Puzzle>;

TEST(TagSession, SurvivesRandomUseOfARecording) {
  expect_recording_to_survive_random_use<Puzzle>();
}

TEST(TagSession, SurvivesRandomUse) {
  expect_to_survive_random_use<Puzzle>({[](Tag& session, Random& random) {
    session.edit(toggle_tree(session.the_case(), {random.between(1, 5), 2}));
    return Failure{};
  }});
}

TEST(TagSession, WatchShowsTheVerdictOnlyOnceSheHasLooked) {
  Tag session = opened<Puzzle>({{"mode", "watch"}, {"input", "5 1 0 1  2 4 1"}, {"step", "2"}});
  EXPECT_EQ(view_of(session).phase, Phase::SeekerStepped);
  EXPECT_FALSE(session.outcome());
  session.seek(3);
  EXPECT_TRUE(session.outcome());
}

}  // namespace
}  // namespace blindfold::tag
