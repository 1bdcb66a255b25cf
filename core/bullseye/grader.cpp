#include "bullseye/grader.hpp"

namespace blindfold::bullseye {

Result<std::string> Grader::apply(const Move& move) {
  if (!move.word.empty() || move.numbers.size() != 2) return Note("move.unknown");
  return std::string(name_of(throw_at({move.numbers[0], move.numbers[1]})));
}

Reply Grader::throw_at(Point dart) {
  const Reply reply = reply_to(case_, dart);
  throws_.push_back({dart, reply});
  const auto darts = static_cast<Int>(throws_.size());
  const Point centre = case_.board.centre;
  if (reply == Reply::Center) {
    outcome_ = {Verdict::AC, Note("bullseye.found", {darts, kMostDarts})};
  } else if (reply == Reply::Wrong) {
    outcome_ = {Verdict::WA, Note("bullseye.dartOffWall", {darts, dart.x, dart.y, limits().wall})};
  } else if (darts == kMostDarts) {
    outcome_ = {Verdict::WA, Note("bullseye.outOfDarts", {kMostDarts, centre.x, centre.y})};
  }
  return reply;
}

std::optional<Board> Grader::revealed_board() const {
  if (!outcome_) return std::nullopt;
  return case_.board;
}

}  // namespace blindfold::bullseye
