#include "tag/grader.hpp"

#include "common/text.hpp"
#include "tag/spiral.hpp"

namespace blindfold::tag {

Grader::Grader(const Case& a_case)
    : field_(a_case), last_turn_(a_case.turns), score_to_match_(spiral_score(a_case)) {}

Result<std::string> Grader::apply(const Move& move) {
  const std::optional<int> word = index_of(move.word, kWords);
  if (!word || !move.numbers.empty()) return Note("move.unknown");
  const Pose next{ahead(field_.seeker()), kDirections[*word]};
  if (on_grid(ahead(next), field_.size())) {
    turns_.push_back(field_.play(next.facing));
    if (turns_.back().number == last_turn_) outcome_ = judge_score();
  } else {
    outcome_ = {Verdict::WA, Note("tag.offGrid", {next.cell.row, next.cell.column})};
  }
  return std::to_string(field_.score());
}

Outcome Grader::judge_score() const {
  const int score = field_.score();
  if (score > score_to_match_) return {Verdict::AC, Note("tag.beat", {score, score_to_match_})};
  if (score == score_to_match_) return {Verdict::AC, Note("tag.matched", {score})};
  return {Verdict::WA, Note("tag.behind", {score, score_to_match_})};
}

}  // namespace blindfold::tag
