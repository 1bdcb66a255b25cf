#include "common/share_code.hpp"

#include <gtest/gtest.h>

#include <array>

#include "common/random.hpp"
#include "common/testing.hpp"

namespace blindfold {
namespace {

constexpr std::array<std::string_view, 7> kWords{"a", "b", "c", "d", "e", "f", "g"};
constexpr std::string_view kLetters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::vector<Int> any_numbers(Random& random) {
  std::vector<Int> numbers(random.pick(std::array{0, 1, 2, 5, kMostMoveNumbers}));
  for (Int& number : numbers) {
    const Int magnitude = kLargestInteger >> random.pick(std::array{0, 30, 50, 55, 58, 60});
    number = random.coin() ? magnitude : -magnitude;
  }
  return numbers;
}

Saved example() { return {{0, -1, 1'000'000'000}, {{"g"}, {"", {250, -31}}, {"a", {9, 9, 9, 9}}}}; }
std::string example_code() { return encode("toy", kWords, example()); }
std::string refusal(std::string_view code) { return error_of(decode("toy", kWords, code)); }

TEST(ShareCode, GivesBackWhatWasSavedInLettersAndDigitsAlone) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Saved saved{any_numbers(random)};
    for (int left = random.between(0, 6); left > 0; --left) {
      saved.moves.push_back({random.coin() ? random.pick(kWords) : "", any_numbers(random)});
    }
    const std::string code = encode("toy", kWords, saved);
    ASSERT_TRUE(code.starts_with("toy.1."));
    ASSERT_EQ(code.find_first_not_of(kLetters, 6), std::string::npos);
    const Result<Saved> opened = decode("toy", kWords, code);
    ASSERT_TRUE(opened && *opened == saved) << code;
  }
}

TEST(ShareCode, KeepsHowAProgramFailed) {
  Saved saved = example();
  saved.run_result = {{Verdict::RTE, Note("a.b", {-7}).about("c").quoting("술")}, "out\n\xFF", "e"};
  EXPECT_EQ(*decode("toy", kWords, encode("toy", kWords, saved)), saved);
}

TEST(ShareCode, CannotClaimThatAProgramWasRightOrNameJustAnyKey) {
  for (const Outcome& outcome : {Outcome{Verdict::AC, Note("a.b")},
                                 {Verdict::CE, Note("a.b")},
                                 {Verdict::WA, Note("constructor")}}) {
    EXPECT_EQ(refusal(encode("toy", kWords, {.run_result = RunResult{outcome}})), "code.damaged");
  }
}

TEST(ShareCode, BlanksAroundItDoNotMatter) {
  EXPECT_EQ(refusal(' ' + example_code() + "\r\n"), "no error");
}

TEST(ShareCode, EveryPrefixSaysThatItIsCutShort) {
  Saved saved = example();
  saved.numbers.resize(50);
  const std::string code = encode("toy", kWords, saved);
  for (std::size_t length = 0; length < code.size(); ++length) {
    EXPECT_EQ(refusal(code.substr(0, length)), "code.cutShort") << length;
  }
}

TEST(ShareCode, EveryChangedCharacterIsRefused) {
  const std::string code = example_code();
  for (std::size_t place = 0; place < code.size(); ++place) {
    for (int byte = 0; byte < 256; ++byte) {
      std::string changed = code;
      changed[place] = static_cast<char>(byte);
      ASSERT_EQ(refusal(changed) == "no error", changed == code) << changed;
    }
  }
  EXPECT_EQ(refusal(code + "0"), "code.damaged");
}

TEST(ShareCode, SaysWhenItIsNewerOrForAnotherPuzzle) {
  EXPECT_EQ(refusal("toy.2.anything-at-all"), "code.newer 2 1");
  EXPECT_EQ(refusal(encode("tag", kWords, example())), "code.otherPuzzle 'tag'");
}

TEST(ShareCode, OtherTextIsNotMistakenForACode) {
  for (const std::string text : {"hello", "input.txt", "https://www.example.com/", "5 3 1 1"}) {
    EXPECT_EQ(refusal(text), "code.notACode '" + text + "'");
  }
}

TEST(ShareCode, OneThatWasWrappedOntoTwoLinesIsDamaged) {
  const std::string code = example_code();
  EXPECT_EQ(refusal(code.substr(0, 12) + '\n' + code.substr(12)), "code.damaged");
}

TEST(ShareCode, AWordThatThePuzzleLacksIsRefused) {
  EXPECT_EQ(error_of(decode("toy", Words(kWords).first(6), example_code())), "code.damaged");
}

TEST(ShareCode, OnePastTheLimitIsRefused) {
  EXPECT_EQ(refusal(encode("toy", kWords, {std::vector<Int>(199'000)})), "no error");
  EXPECT_EQ(refusal(encode("toy", kWords, {std::vector<Int>(200'000)})), "code.tooLong 200000");
}

}  // namespace
}  // namespace blindfold
