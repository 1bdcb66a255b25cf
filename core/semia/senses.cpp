#include "semia/senses.hpp"

namespace blindfold::semia {

Offset Senses::broke(Rule rule, Int first, Int second) {
  if (fault_) return {};
  switch (rule) {
    case Rule::kSecondFind:
      fault_ = Note("semia.secondFind", {first});
      break;
    case Rule::kAbsentNumber:
      fault_ = Note("semia.absentNumber", {first});
      break;
    case Rule::kFifthGet:
      fault_ = Note("semia.fifthGet", {first, second});
      break;
    case Rule::kOutsideWindow:
      fault_ = Note("semia.outsideWindow", {first, second});
      break;
  }
  return {};
}

Outcome grade_answer(std::span<const Int> given, Answer truth, int friends) {
  if (std::ssize(given) != friends) {
    return {Verdict::WA, Note("semia.answerLength", {std::ssize(given), friends})};
  }
  for (int index = 0; index < friends; ++index) {
    if (given[index] < 1 || given[index] > 4) {
      return {Verdict::WA,
              Note("semia.noSuchQuadrant", {index, given[index]}).quoting(friend_name(index))};
    }
  }
  for (int index = 0; index < friends; ++index) {
    const int quadrant = quadrant_in(truth, index);
    if (given[index] == quadrant) continue;
    return {
        Verdict::WA,
        Note("semia.wrongQuadrant", {index, given[index], quadrant}).quoting(friend_name(index))};
  }
  return {Verdict::AC, Note("semia.allFound")};
}

}  // namespace blindfold::semia
