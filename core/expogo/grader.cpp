#include "expogo/grader.hpp"

#include "common/text.hpp"

namespace blindfold::expogo {

Result<std::string> Grader::apply(const Move& move) {
  if (move.word == kAnnounce && move.numbers.size() == 1) return announce(move.numbers[0]);
  if (!move.numbers.empty()) return Note("move.unknown");
  if (move.word == kImpossible) return declare_impossible();
  if (const auto direction = direction_named(move.word)) return jump(*direction);
  return Note("move.unknown");
}

std::string Grader::jump(Direction direction) {
  jumps_.push_back(direction);
  position_ = position_ + offset(direction, length_of(jumps_made()));
  if (announced_ ? jumps_made() == *announced_ : position_ == target_) {
    outcome_ = judge_last_landing();
  } else if (jumps_made() == kMostJumps) {
    outcome_ = {Verdict::WA, Note("expogo.outOfJumps", {kMostJumps})};
  }
  return position_text();
}

std::string Grader::declare_impossible() {
  if (const std::optional<int> fewest = fewest_jumps(target_)) {
    outcome_ = {Verdict::WA, Note("expogo.possible", {target_.x, target_.y, *fewest})};
  } else {
    outcome_ = {Verdict::AC, Note("expogo.impossible", {target_.x, target_.y})};
  }
  return std::string(name_of(outcome_->verdict));
}

Result<std::string> Grader::announce(Int count) {
  if (announced_ || !jumps_.empty() || count < 1) return Note("move.unknown");
  announced_ = count;
  return position_text();
}

Outcome Grader::judge_last_landing() const {
  const std::optional<int> fewest = fewest_jumps(target_);
  if (!fewest) {
    return {Verdict::WA,
            Note("expogo.missedImpossible", {position_.x, position_.y, target_.x, target_.y})};
  }
  if (position_ != target_) {
    return {Verdict::WA, Note("expogo.missed", {position_.x, position_.y, target_.x, target_.y})};
  }
  if (jumps_made() > *fewest) return {Verdict::WA, Note("expogo.tooMany", {jumps_made(), *fewest})};
  return {Verdict::AC, Note("expogo.reached", {*fewest})};
}

std::string Grader::position_text() const { return join(std::array{position_.x, position_.y}); }

}  // namespace blindfold::expogo
