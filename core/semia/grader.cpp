#include "semia/grader.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace blindfold::semia {

Grader::Grader(const Case& a_case)
    : case_(a_case),
      grid_(a_case.whole_grid() ? a_case.excerpt->whole
                                : std::make_shared<const Grid>(grid_of(a_case))),
      senses_(*grid_, a_case.start, a_case.tie) {}

Result<std::string> Grader::apply(const Move& move) {
  const std::vector<Int>& numbers = move.numbers;
  if (move.word == "find" && numbers.size() == 1) return find(numbers[0]);
  if (move.word == "get" && numbers.size() == 2) return get(numbers[0], numbers[1]);
  if (move.word != "answer") return Note("move.unknown");
  memory_.answer = numbers;
  const Answer truth = Bearings(case_.friends).from(case_.start);
  return end(grade_answer(numbers, truth, case_.friend_count()));
}

Result<std::string> Grader::find(Int number) {
  const bool legal = senses_.finds() < kMostFinds && number >= 1 && number <= kMostNumbers;
  const bool known = !case_.excerpt || case_.excerpt->whole || number == case_.excerpt->searched;
  if (legal && !known) return Note("semia.notRecorded");
  const Offset found = senses_.find(number);
  if (senses_.fault()) return end({Verdict::WA, *senses_.fault()});
  memory_.searched = static_cast<int>(number);
  memory_.found = found;
  return join(std::array<Int, 2>{found.row, found.column});
}

Result<std::string> Grader::get(Int down, Int right) {
  const int number = senses_.get(down, right);
  if (senses_.fault()) return end({Verdict::WA, *senses_.fault()});
  const Offset neighbour{static_cast<int>(down), static_cast<int>(right)};
  memory_.window[std::ranges::find(kWindow, neighbour) - kWindow.begin()] = number;
  return std::to_string(number);
}

std::string Grader::end(Outcome outcome) {
  outcome_ = std::move(outcome);
  return std::string(name_of(outcome_->verdict));
}

}  // namespace blindfold::semia
