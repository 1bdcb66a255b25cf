#include "common/session_testing.hpp"
#include "semia/recording_testing.hpp"
#include "semia/view.hpp"

namespace blindfold::semia {
namespace {

using Semia = Session<Puzzle>;
using Program = SessionProgram<Puzzle>;

// From column 60 the two markers are equally near, and only the one on the right misleads.
const std::string& recording() {
  static const std::string text = hideout_recording([](Cell start, Offset found) {
    return start == Cell{90, 90} || (start == Cell{80, 60} && found.column > 0);
  });
  return text;
}

Semia showing(const std::string& mode, const std::string& text = recording()) {
  return opened<Puzzle, Recording>({{"src", text}, {"mode", mode}});
}

std::string refusal_of(const std::string& text) {
  const auto read = read_recording<Puzzle, Recording>(text);
  return read ? "" : std::string(read.error().code);
}

std::string replaced(std::string text, std::string_view part, std::string_view by) {
  return text.replace(text.find(part), part.size(), by);
}

// With the checksum that a forger would give it.
std::string resealed(const std::string& text) {
  std::string letters = text.substr(0, text.find("check="));
  std::erase_if(letters, [](char letter) { return letter <= ' '; });
  return text.substr(0, text.find("check=")) + "check=" + checksum(letters);
}

Verdict verdict_from(Semia session, Cell start) {
  session.edit(with_start(session.the_case(), start));
  session.enter(Mode::Watch);
  session.seek(session.last_step());
  return session.outcome()->verdict;
}

TEST(SemiaRecording, MapsEveryStartDownItsWorstTie) {
  const Semia session = showing("explore");
  const StartMap map = start_map(session);
  EXPECT_EQ(std::tuple(map.legal, map.wrong, map.untried), std::tuple(97 * 97, 3, 0));
  EXPECT_EQ(verdict_from(session, {90, 90}), Verdict::WA);
  EXPECT_EQ(verdict_from(session, {80, 60}), Verdict::WA);
  EXPECT_EQ(verdict_from(session, {50, 52}), Verdict::RTE);
  EXPECT_EQ(verdict_from(session, {81, 60}), Verdict::AC);
  EXPECT_EQ(verdict_from(session, {149, 149}), Verdict::AC);
}

TEST(SemiaRecording, SaysWhichStartsItNeverGotTo) {
  Semia session = showing("explore", hideout_recording([](Cell, Offset) { return false; }, 2));
  EXPECT_EQ(start_map(session).untried, 97 * 97 - 2);
  EXPECT_EQ(state_of(session).mine, Mine::kRecorded);
  session.edit(with_start(session.the_case(), {149, 149}));
  EXPECT_EQ(state_of(session).mine, Mine::kMissing);
}

TEST(SemiaRecording, KeepsItsFriendsAndNoStrategyStandsInForIt) {
  Semia session = showing("explore");
  session.edit(with_friend(session.the_case(), 0, {5, 5}, session.the_case().start));
  EXPECT_EQ(session.new_round(1)->code, "option.oneCase");
  EXPECT_EQ(session.the_case().friends, Friends(9, kHideout));
  EXPECT_EQ(state_of(session).strategy, "mine");
  EXPECT_EQ(numbers_shown(session)[index_of({0, 120})], 24);
}

TEST(SemiaRecording, IsPlayedOnItsOwnGridFromAnyStartAndWithAnyFind) {
  Semia session = showing("play");
  for (int seed = 0; seed < 5; ++seed) {
    ASSERT_FALSE(session.new_round(seed));
    ASSERT_FALSE(session.play("find 3"));
    ASSERT_FALSE(session.play("get 1 -1"));
    session = reloaded<Puzzle, Recording>(session);
    const Int quadrant = *parse_integer(session.round().steps().back().reply);
    ASSERT_FALSE(session.play(print(Move{"answer", std::vector<Int>(9, quadrant)})));
    EXPECT_EQ(session.outcome()->verdict, Verdict::AC);
    EXPECT_EQ(Round<Puzzle>::from_code(session.code())->outcome()->verdict, Verdict::AC);
  }
}

TEST(SemiaRecording, AProgramIsAskedForEachNewBoardButNotForANewStart) {
  Semia session = opened<Puzzle>({{"mode", "explore"}, {"input", showing("play").input()}});
  Program::offer(session);
  EXPECT_EQ(Program::wanted(session), "");
  ASSERT_FALSE(session.choose_strategy("mine"));
  EXPECT_EQ(Program::wanted(session), session.input());
  EXPECT_EQ(numbers_shown(session), Layer(kSide * kSide));
  Program::take(session, *read_recording<Puzzle, Recording>(recording()), "here");
  session.edit(with_start(session.the_case(), {60, 60}));
  EXPECT_EQ(Program::wanted(session), "");
  session.edit(with_friend(session.the_case(), 0, {5, 5}, {60, 60}));
  EXPECT_TRUE(Program::wanted(session).starts_with("60 60\n5 5\n100 100\n"));
}

TEST(SemiaRecording, ANewProgramTakesTheOldOnesGridOutOfPlay) {
  Semia session = showing("play");
  Program::offer(session);
  EXPECT_EQ(session.grader().grid().largest(), 0);
  EXPECT_EQ(Program::wanted(session), session.input());
  Program::take(session, *read_recording<Puzzle, Recording>(recording()), "here");
  EXPECT_EQ(session.grader().grid().largest(), 24);
}

TEST(SemiaRecording, ThePageCanChooseItAgainInPlay) {
  Semia session = showing("play");
  for (const std::string name : {"beacon", "mine"}) {
    ASSERT_EQ(set_attributes(session, {{"strategy", name}}), "taken");
    EXPECT_EQ(session.grader().grid().largest(), name == "mine" ? 24 : 17);
  }
}

TEST(SemiaRecording, CannotClaimWhatItsMovesDoNotEarn) {
  const std::string& text = recording();
  EXPECT_EQ(refusal_of(resealed(text)), "");
  EXPECT_EQ(refusal_of(resealed(replaced(text, "wrong 3", "wrong 0"))), "recording.unearned");
  EXPECT_EQ(refusal_of(resealed(replaced(text, "verdict AC", "verdict WA"))), "recording.unearned");
  // The last start is given the first one's answer, which is for another quadrant.
  const std::size_t last = text.rfind(' ', text.find("\nwrong")) + 1;
  const std::string forged = text.substr(0, last) + "1" + text.substr(text.find("\nwrong"));
  EXPECT_EQ(refusal_of(resealed(forged)), "recording.unearned");
}

TEST(SemiaRecording, NamesWhatIsWrongWithIt) {
  const std::string& text = recording();
  EXPECT_EQ(refusal_of(text.substr(0, text.size() / 2)), "recording.cutShort");
  EXPECT_EQ(refusal_of(replaced(text, "xaaa", "xaba")), "recording.damaged");
  EXPECT_EQ(refusal_of(replaced(text, "1 semia", "2 semia")), "recording.newer");
  EXPECT_EQ(refusal_of(replaced(text, "1 semia", "1 chess")), "recording.otherPuzzle");
  EXPECT_EQ(refusal_of(text + std::string(4 << 20, ' ')), "recording.tooLong");
  EXPECT_EQ(refusal_of("<!doctype html>"), "recording.notARecording");
  EXPECT_EQ(refusal_of(std::string("\xff\xfe"
                                   "b\0l\0",
                                   6)),
            "recording.notUtf8");
}

TEST(SemiaRecording, OpensHoweverItWasSaved) {
  std::string saved = "\uFEFF\r\n";
  for (const char letter : recording()) {
    saved += letter == '\n' ? " \r\n\r\n" : std::string(1, letter == ' ' ? '\t' : letter);
  }
  EXPECT_EQ(start_map(showing("explore", saved)).starts, start_map(showing("explore")).starts);
}

TEST(SemiaRecording, SurvivesRandomUse) {
  const Action<Puzzle> move_start = [](Semia& session, Random& random) {
    session.edit(with_start(session.the_case(), {random.between(49, 51), random.between(50, 53)}));
    return Failure{};
  };
  const Action<Puzzle> look = [](Semia& session, Random& random) {
    return session.play(random.pick(std::array{"find 24", "find 2", "get 0 1"}));
  };
  expect_to_survive_random_use<Puzzle, Recording>(
      {move_start, move_start, look}, hideout_recording([](Cell, Offset) { return false; }, 6));
}

}  // namespace
}  // namespace blindfold::semia
