#include "expogo/referee.hpp"

#include "expogo/checker.hpp"
#include "judge/state.hpp"

namespace blindfold::expogo {

Referee::Check Referee::check(std::string_view output) const {
  std::optional<Mistake> mistake = check_output(targets_, output);
  if (!mistake) {
    return {{}, static_cast<int>(targets_.size()), judge::state_of<Puzzle>(targets_.back())};
  }
  return {{Verdict::WA, std::move(mistake->reason)},
          mistake->index,
          judge::state_of<Puzzle>(targets_[mistake->index], std::move(mistake->moves))};
}

Case Contest::deal(Random& random, judge::Draw draw, const Options& /*options*/) {
  // The first set is small enough to open with every one of its targets.
  const Int bound = bound_of(1);
  const Int side = 2 * bound + 1;
  const Point listed{draw.index / side - bound, draw.index % side - bound};
  if (draw.set == 1 && draw.index < side * side && listed != Point{}) return listed;
  return draw.index % 2 == 0 ? random_case(random, draw.set) : awkward_case(random, draw.set);
}

}  // namespace blindfold::expogo
