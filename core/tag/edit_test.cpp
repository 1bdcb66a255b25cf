#include "tag/edit.hpp"

#include <gtest/gtest.h>

#include "tag/format.hpp"

namespace blindfold::tag {
namespace {

TEST(TagEdit, TapsPlaceTurnAndRemoveARunner) {
  const Case placed = cycle_runner({}, {1, 2});
  EXPECT_EQ(print_input(placed), "5 1 0 1\n1 2 1\n");
  const Case turned = cycle_runner(placed, {1, 2});
  EXPECT_EQ(print_input(turned), "5 1 0 1\n1 2 2\n");
  EXPECT_EQ(print_input(move_runner(turned, {1, 2}, {4, 5})), "5 1 0 1\n4 5 2\n");
  EXPECT_EQ(cycle_runner(turned, {1, 2}), Case{});
}

TEST(TagEdit, TapsPlaceAndRemoveATree) {
  const Case planted = toggle_tree({}, {3, 3});
  EXPECT_EQ(print_input(planted), "5 0 1 1\n3 3\n");
  EXPECT_EQ(toggle_tree(planted, {3, 3}), Case{});
}

TEST(TagEdit, TheGridIsResizedRoundItsCentre) {
  const Case a_case = *parse_input("7 2 2 9\n1 4 1\n3 4 2\n7 7\n2 2\n");
  EXPECT_EQ(print_input(with_size(a_case, 5)), "5 1 1 9\n2 3 2\n1 1\n");
  EXPECT_EQ(with_size(with_size(a_case, 99), 7), a_case);
}

TEST(TagEdit, AnyEditsLeaveALegalCase) {
  Random random(1);
  Case a_case;
  const auto any_cell = [&] { return Cell{random.between(0, 8), random.between(0, 8)}; };
  const std::array tools{cycle_runner, toggle_tree};
  for (int edit = 0; edit < 2000; ++edit) {
    const auto tool = random.pick(tools);
    a_case = tool(a_case, any_cell());
    const Cell from = any_cell();
    a_case = move_runner(a_case, from, any_cell());
    a_case = with_turns(a_case, random.between(-5, 120));
    if (edit % 20 == 0) a_case = with_size(a_case, random.pick(std::array{-1, 6, 7, 100}));
    const Result<Case> parsed = parse_input(print_input(a_case));
    ASSERT_TRUE(parsed && *parsed == a_case) << print_input(a_case);
  }
}

}  // namespace
}  // namespace blindfold::tag
