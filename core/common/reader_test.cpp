#include "common/reader.hpp"

#include <gtest/gtest.h>

#include "common/testing.hpp"

namespace blindfold {
namespace {

using namespace std::literals;

Result<std::vector<Int>> two_digits(std::string_view text) {
  Reader reader(text);
  return reader.finish(std::vector{reader.integer("first", 1, 9), reader.integer("second", 1, 9)});
}

TEST(Reader, TakesTextAsPeopleSaveAndPasteIt) {
  for (const char* text : {"1 2", "\uFEFF1\r\n\r\n2\r\n", "\t1\u00A0\u30002\u200B", "+1\r02"}) {
    const auto numbers = two_digits(text);
    ASSERT_TRUE(numbers) << text;
    EXPECT_EQ(*numbers, (std::vector<Int>{1, 2}));
  }
}

TEST(Reader, CountsEachKindOfLineEndOnce) {
  for (const char* text : {"1\n\nx", "1\r\n\r\nx", "1\r\rx"}) {
    EXPECT_EQ(error_of(two_digits(text)), "input.notInteger 3 second 'x'");
  }
}

TEST(Reader, NamesTheLineAndTheCause) {
  EXPECT_EQ(error_of(two_digits("\n1\n\n")), "input.endsEarly 2 second");
  EXPECT_EQ(error_of(two_digits("1\n10")), "input.outOfRange 2 1 9 second '10'");
  EXPECT_EQ(error_of(two_digits("1 2\n3")), "input.extra 2 '3'");
  EXPECT_EQ(error_of(two_digits("99999999999999999999 1")),
            "input.outOfRange 1 1 9 first '99999999999999999999'");
}

TEST(Reader, KeepsTheFirstFaultAndThenGivesHarmlessValues) {
  Reader reader("x 7");
  EXPECT_EQ(reader.integer("first", 3, 9), 3);
  EXPECT_EQ(reader.integer("second", 4, 9), 4);
  reader.fail(Note("input.extra"));
  EXPECT_EQ(error_of(reader.finish(0)), "input.notInteger 1 first 'x'");
}

TEST(Reader, RefusesUtf16AndOversizedText) {
  EXPECT_EQ(error_of(two_digits("\xFF\xFE\x31\0 \0\x32\0"sv)), "input.notUtf8");
  EXPECT_EQ(error_of(two_digits(std::string(kLongestInput + 1, ' '))), "input.tooLong 16");
}

TEST(ParseInteger, TakesEitherSign) {
  EXPECT_EQ(parse_integer("+7"), 7);
  EXPECT_EQ(parse_integer("-007"), -7);
  EXPECT_EQ(parse_integer("−7"), -7);
}

TEST(ParseInteger, RefusesAnythingElse) {
  for (const char* text : {"", "-", "--1", "+-1", "1.0", "1e3", "0x1", "1,000", " 1", "７"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
}

TEST(ParseInteger, HoldsAHugeMagnitudeJustPastTheLimit) {
  EXPECT_EQ(parse_integer("999999999999999999"), kLargestInteger);
  EXPECT_EQ(parse_integer("18446744073709551617"), kLargestInteger + 1);
  EXPECT_EQ(parse_integer('-' + std::string(99, '9')), -kLargestInteger - 1);
}

TEST(Note, AQuotationIsOneShortLineOfWholeCharacters) {
  EXPECT_EQ(Note().quoting("a\r\nb").text, "a  b");
  EXPECT_EQ(Note().quoting(std::string(39, 'a') + "술래").text, std::string(39, 'a') + "…");
}

}  // namespace
}  // namespace blindfold
