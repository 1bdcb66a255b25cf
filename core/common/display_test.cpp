#include "common/display.hpp"

#include <gtest/gtest.h>

#include "common/testing.hpp"

namespace blindfold {
namespace {

TEST(Camera, IsReadAsPeopleTypeItAndWrittenShort) {
  EXPECT_EQ(print(**parse_camera(" 120\t−0.050 20.12345 ")), "120 -0.05 20.123");
  EXPECT_EQ(**parse_camera("-.5 +3. 7"), (Camera{-0.5, 3, 7}));
  EXPECT_FALSE(*parse_camera(""));
}

TEST(Camera, NeedsACentreAndAWidth) {
  for (const char* text : {"1 2", "1 2 3 4", "1 2 0", "1 2 -3", "1 2 1e3", "1 2.3.4 5", "1 2.-3 4",
                           "99999999999999 0 1"}) {
    EXPECT_EQ(parse_camera(text).error().code, "option.camera") << text;
  }
}

TEST(Highlights, ArePointsAndRectangles) {
  const Highlights marks{128, 130, 128, 130, 10, 10, 20, 20};
  EXPECT_EQ(*parse_highlights("128 130 ,10 10\n20 20,"), marks);
  EXPECT_EQ(print_highlights(marks), "128 130, 10 10 20 20");
  EXPECT_EQ(error_of(parse_highlights("1 2,3 4 5")), "option.highlight '3 4 5'");
  EXPECT_EQ(error_of(parse_highlights("1")), "option.highlight '1'");
}

}  // namespace
}  // namespace blindfold
