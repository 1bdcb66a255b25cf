#include "common/session_testing.hpp"
#include "semia/debrief.hpp"
#include "semia/oracle.hpp"

namespace blindfold::semia {
namespace {

using Semia = Session<Puzzle>;

// From (100, 100) the quadrants are 1 2 3 4 1 2 3 4 1, and A is 11 down and 40 right. So the cell
// below her speaks for B and C, and holds 1 + 1 + 4 · 2 = 10.
Semia nine(Attributes attributes = {}) {
  attributes.push_back(
      {"input", "100 100 111 140 20 150 0 0 199 0 102 102 98 102 98 98 102 98 199 199"});
  return opened<Puzzle>(attributes);
}

void play(Semia& session, std::initializer_list<std::string_view> moves) {
  for (const std::string_view move : moves) ASSERT_FALSE(session.play(move)) << move;
}

// Does each task from what is on the screen alone. Its tile is `off` by that much.
void follow_the_guide(Semia& session, Offset off = {}) {
  for (Guide guide = guide_of(session); guide.task != Task::kSubmit; guide = guide_of(session)) {
    const Offset found = session.grader().memory().found;
    const int marker = static_cast<int>(guide.prompt.numbers[0]);
    if (guide.task == Task::kFind) {
      play(session, {"find " + std::to_string(marker)});
    } else if (guide.task == Task::kLay) {
      lay_tile(session, Offset{found.row % 2, found.column % 2} + off);
      keep_tile(session, true);
    } else if (guide.task == Task::kRead) {
      const Offset cell = *std::ranges::find_if(kWindow, [&](const Offset& each) {
        return guide.sheet.labels[guide.sheet.slots[&each - kWindow.data()]] == guide.prompt.text;
      });
      play(session, {print(Move{"get", {cell.row, cell.column}})});
    } else if (guide.prompt.code == "semia.ask.arrow") {
      place_friend(session, oracle::quadrants({found}, {})[0]);
    } else if (guide.prompt.code == "semia.ask.digits") {
      place_friend(session, guide.sheet.quadrants[guide.chosen_friend]);
    } else {
      const Key::Meaning lit = guide.key.meanings.at(guide.key.read - 1);
      place_friend(session, guide.prompt.code == "semia.ask.box" ? lit.second : lit.first);
    }
  }
  const std::vector<int> placed = guide_of(session).placed;
  play(session, {print(Move{"answer", {placed.begin(), placed.end()}})});
}

TEST(SemiaLadder, EveryRungIsWonByFollowingItsGuide) {
  constexpr std::array kGets{0, 1, 1, 2, 4, 4};
  for (int seed = 0; seed < 10; ++seed) {
    Semia session = opened<Puzzle>({{"level", "first"}});
    for (int rung = 0; rung < 6; ++rung) {
      ASSERT_FALSE(session.climb(rung, seed));
      EXPECT_EQ(guide_of(session).prompt.code, kLadder[rung].introduction);
      follow_the_guide(session);
      EXPECT_EQ(debrief_of(session).says.code, kLadder[rung].learned);
      EXPECT_EQ(session.grader().senses().gets(), kGets[rung]);
      EXPECT_EQ(state_of(session).next_rung, rung < 5 ? rung + 1 : -1);
    }
  }
}

TEST(SemiaLadder, ARoundOffTheLadderIsGuidedTooAndLeadsBackToIt) {
  for (const char* strategy : {"beacon", "corner"}) {
    for (int friends = 1; friends <= 9; ++friends) {
      Semia session =
          opened<Puzzle>({{"strategy", strategy}, {"friends", std::to_string(friends)}});
      follow_the_guide(session);
      EXPECT_EQ(session.outcome()->verdict, Verdict::AC) << strategy << friends;
    }
  }
  EXPECT_EQ(state_of(opened<Puzzle>({{"level", "3"}})).next_rung, 3);
}

TEST(SemiaPlain, EveryCellHoldsTheWholeAnswer) {
  const Semia session = opened<Puzzle>({{"strategy", "plain"}, {"friends", "2"}});
  for (int index = 0; index < 200 * 200; index += 7) {
    const auto seen = oracle::quadrants(session.the_case().friends, {index / 200, index % 200});
    ASSERT_EQ(session.grader().grid().numbers()[index], seen[0] + 4 * (seen[1] - 1));
  }
  Semia three = session;
  EXPECT_EQ(set_attributes(three, {{"strategy", "plain"}, {"friends", "3"}}),
            "strategy: semia.needsBetween 1 2 3 semia.needsFriends 'plain'");
}

TEST(SemiaSlip, ATileThatWasOffIsNamedAndStandsBesideTheRightOne) {
  for (const auto& [off, code] :
       {std::pair{Offset{0, 1}, "semia.slip.column"}, {{1, 1}, "semia.slip.both"}}) {
    Semia session = nine();
    follow_the_guide(session, off);
    const Debrief debrief = debrief_of(session);
    EXPECT_EQ(debrief.says.code, code);
    EXPECT_EQ(debrief.right[0], 2);
    EXPECT_NE(debrief.laid[0], 2);
  }
}

TEST(SemiaSlip, IsTheEarliestThingThatWentWrong) {
  const auto slip = [](std::initializer_list<std::string_view> moves) {
    Semia session = nine();
    play(session, moves);
    return spelled(debrief_of(session).says);
  };
  constexpr std::string_view kWrongB = "answer 1 3 3 4 1 2 3 4 1";
  EXPECT_EQ(slip({kWrongB}), "semia.slip.noFind 3 2 0 17 'B'");
  EXPECT_EQ(slip({"find 4", kWrongB}), "semia.slip.otherFind 3 2 4 17 'B'");
  EXPECT_EQ(slip({"find 17", "answer 2 2 3 4 1 2 3 4 1"}), "semia.slip.arrow 2 1 0 17 'A'");
  EXPECT_EQ(slip({"find 17", "get 0 0", kWrongB}), "semia.slip.unread 3 2 0 17 'B'");
  EXPECT_EQ(slip({"find 17", "get 0 1", "get 0 -1", kWrongB}), "semia.slip.twice 3 2 0 17 'B'");
  EXPECT_EQ(slip({"find 17", "get 1 0", kWrongB}), "semia.slip.key 3 2 10 17 'B'");
  EXPECT_EQ(slip({"find 17", "find 17"}), "semia.secondFind 17");
}

TEST(SemiaSlip, FlawlessPlayWithTooFewNumbersBlamesTheCode) {
  Semia session = nine({{"numbers", "3"}});
  follow_the_guide(session);
  EXPECT_EQ(debrief_of(session).says.code, "semia.slip.overflow");
}

TEST(SemiaSlip, AProgramThatCrashedKeepsTheJudgesReason) {
  Saved saved{save_case(nine().the_case())};
  saved.run_result = RunResult{{Verdict::RTE, Note("judge.crashed")}};
  const Semia session = opened<Puzzle>({{"state", encode("semia", kWords, saved)}});
  EXPECT_EQ(debrief_of(session).says.code, "judge.crashed");
}

TEST(SemiaGuide, InvitesNoGetOnceFindIsWasted) {
  Semia session = nine();
  play(session, {"find 1"});
  EXPECT_EQ(guide_of(session).prompt.code, "semia.ask.lostFind");
  EXPECT_FALSE(guide_of(session).may_read);
}

TEST(SemiaGuide, AHintIsTheNextThingThatIsMissingOrWrong) {
  Semia session = nine();
  const auto hint = [&] { return spelled(hint_of(session).reason); };
  EXPECT_EQ(hint(), "semia.step.find 17");
  play(session, {"find 17"});
  EXPECT_EQ(hint(), "semia.hint.arrow 1 'A'");
  place_friend(session, 1);
  lay_tile(session, {0, 0});
  EXPECT_EQ(hint(), "semia.hint.tile 'BC'");
  EXPECT_EQ(hint_of(session).move, (Move{"get", {1, 0}}));
  lay_tile(session, {-1, 0});
  keep_tile(session, true);
  play(session, {"get 1 0"});
  EXPECT_EQ(hint(), "semia.hint.number 2 'B'");
}

}  // namespace
}  // namespace blindfold::semia
