#include "expogo/referee.hpp"

#include "expogo/checker.hpp"
#include "judge/replay.hpp"

namespace blindfold::expogo {

Referee::Check Referee::check(std::string_view output) const {
  std::optional<Mistake> mistake = check_output(targets_, output);
  if (!mistake) return {{}, static_cast<int>(targets_.size()), first_answer(output)};
  return {{Verdict::WA, std::move(mistake->reason)}, mistake->index, std::move(mistake->moves)};
}

std::string Referee::share_code(int index, std::vector<Move> moves,
                                const judge::TestResult& failure, std::string_view output) const {
  return judge::replay_code<Puzzle>(targets_[index], std::move(moves), failure, output);
}

std::vector<std::vector<Case>> Contest::read(Reader& reader, const Options& /*options*/) {
  // The right answer to a longer input could break the limit on output.
  constexpr std::size_t kMostInOneRun = 100'000;
  std::vector<std::vector<Case>> tests(1);
  for (const Case target : read_cases(reader)) {
    if (tests.back().size() == kMostInOneRun) tests.emplace_back();
    tests.back().push_back(target);
  }
  return tests;
}

Case Contest::deal(Random& random, judge::CaseIndex which, const Options& /*options*/) {
  // The first set is small enough to open with every one of its targets.
  const Int bound = bound_of(1);
  const Int side = 2 * bound + 1;
  const Int cells = side * side;
  if (which.set == 1 && which.index < cells - 1) {
    const Int place = which.index + (which.index < cells / 2 ? 0 : 1);  // The origin is no target.
    return {place / side - bound, place % side - bound};
  }
  return which.index % 2 == 0 ? random_case(random, which.set) : awkward_case(random, which.set);
}

}  // namespace blindfold::expogo
