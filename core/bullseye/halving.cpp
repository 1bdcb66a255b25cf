#include "bullseye/halving.hpp"

#include <algorithm>

#include "bullseye/split.hpp"

namespace blindfold::bullseye {
namespace {

// Enough to split within about a hundredth, which costs a fraction of a dart over a whole case.
constexpr int kCentres = 192;
constexpr int kCentresOnASecondLook = 1024;
// Trying this many centres in turn is never slower than splitting them first.
constexpr std::size_t kCentresToTry = 3;

// A player's own darts, or a very small board, can leave a set that fills little of its outline.
bool is_scant(const Census& census) { return !census.exact && census.stacks.size() < 16; }

// The yes-or-no questions that it takes to pick one of that many.
Int questions_for(double boards) {
  Int questions = 0;
  while (boards > 1) {
    boards /= 2;
    ++questions;
  }
  return questions;
}

}  // namespace

Aim Halving::next() const {
  Census census = suspects_.census(kCentres);
  if (is_scant(census)) census = suspects_.census(kCentresOnASecondLook);
  const auto centres = static_cast<Int>(census.stacks.size());

  if (census.exact && centres == 0) return {{}, Note("bullseye.halving.contradiction")};
  if (census.exact && centres <= kCentresToTry) {
    const Point likeliest = std::ranges::max(census.stacks, {}, &Stack::boards).centre;
    if (centres == 1) return {likeliest, Note("bullseye.halving.centre")};
    return {likeliest, Note("bullseye.halving.try", {centres})};
  }
  if (is_scant(census)) {
    return {evenest_split(suspects_.ends(), wall_).dart, Note("bullseye.halving.narrow")};
  }

  const auto [dart, hit] = evenest_split(census, wall_);
  if (census.exact) {
    return {dart, Note("bullseye.halving.count", {Int(census.boards), Int(hit), centres})};
  }
  return {dart, Note("bullseye.halving.split",
                     {questions_for(census.boards), nearest(100 * hit / census.boards)})};
}

}  // namespace blindfold::bullseye
