#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/contract.hpp"
#include "common/share_code.hpp"
#include "common/text.hpp"

namespace blindfold {

// One entry of a round's timeline. A player's move has no reason, and a remark has no move.
struct Step {
  std::optional<Move> move;
  std::string reply;
  Note reason;
};

// The row of that name, in any letter case. An empty name is the default.
template <Puzzle P>
Result<const typename P::Strategy*> strategy_named(std::string_view name) {
  const std::optional<int> index = name.empty() ? 0 : index_of(name, kNamesIn<P::strategies>);
  if (!index) return Note("option.strategy").quoting(name);
  return &P::strategies[*index];
}

// A case and a list of moves, shown up to a cursor. Playing, watching, scrubbing and sharing are
// all made of this. Whatever fails leaves the round as it was.
template <Puzzle P>
class Round {
 public:
  using Case = typename P::Case;
  using Grader = typename P::Grader;

  explicit Round(Case a_case) : case_(std::move(a_case)), grader_(case_) {}

  static Result<Round> from_seed(std::uint64_t seed, const Options& options) {
    Random random(seed);
    return from(P::generate(random, options));
  }

  static Result<Round> from_input(std::string_view text, const Options& options) {
    Reader reader(text);
    return from(reader.finish(P::read(reader, options)));
  }

  static Result<Round> from_code(std::string_view code) {
    const Result<Saved> saved = decode(P::name, P::words, code);
    if (!saved) return saved.error();
    const std::string numbers = join(saved->numbers);
    Reader reader(numbers);
    Result<Case> a_case = reader.finish(P::load(reader));
    if (!a_case) return Note("code.damaged");
    return from_moves(std::move(*a_case), *saved);
  }

  // It takes the moves and the judge's verdict from `saved`.
  static Result<Round> from_moves(Case a_case, const Saved& saved) {
    Round round(std::move(a_case));
    for (const Move& move : saved.moves) {
      if (round.append({move})) return Note("code.damaged");
    }
    round.run_result_ = saved.run_result;
    return round;
  }

  // The same moves on another case.
  Result<Round> on(Case a_case) const { return from_moves(std::move(a_case), moves(length())); }

  // The move follows the last one, wherever the cursor is: looking back refunds nothing.
  Result<std::string> play(std::string_view text) {
    const std::optional<Move> move = parse_move(text, P::words);
    const int cursor = cursor_;
    seek(length());
    Failure failure = move ? append({move}) : Note("move.unknown");
    if (!failure) return steps_.back().reply;
    seek(cursor);
    return std::move(*failure).about(std::string(P::name) + ".moves").quoting(text);
  }

  // Replaces the moves with the strategy's own, and shows the end.
  void solve(const typename P::Strategy& strategy) {
    truncate(0);
    for (Advice& advice : P::solve(case_, strategy)) append(std::move(advice));
  }

  Advice hint(const typename P::Strategy& strategy) const {
    if (grader_.outcome() || outcome()) return {std::nullopt, Note("move.afterVerdict")};
    return P::hint(grader_, strategy);
  }

  // Shows the round after that many steps.
  void seek(int steps) {
    steps = std::clamp(steps, 0, length());
    if (steps < cursor_) {
      grader_ = Grader(case_);
      cursor_ = 0;
    }
    for (; cursor_ < steps; ++cursor_) {
      if (const auto& move = steps_[cursor_].move) static_cast<void>(grader_.apply(*move));
    }
  }

  // Forgets all but the first steps, and the judge's verdict on the whole.
  void truncate(int steps) {
    run_result_.reset();
    seek(steps);
    steps_.erase(steps_.begin() + cursor_, steps_.end());
    over_ = grader_.outcome().has_value();
  }

  // The share code of the case and the moves among the first steps.
  std::string code(int steps) const {
    Saved saved = moves(steps);
    if constexpr (StrategyInCase<P>) {
      saved.numbers = P::save(P::for_link(case_, saved.moves));
    } else {
      saved.numbers = P::save(case_);
    }
    return encode(P::name, P::words, saved);
  }
  std::string code() const { return code(cursor_); }

  const Case& the_case() const { return case_; }
  // The grader as it stands at the cursor.
  const Grader& grader() const { return grader_; }
  // The verdict at the cursor. The judge's, if there is one, overrules the grader's.
  std::optional<Outcome> outcome() const {
    if (!run_result_) return grader_.outcome();
    if (cursor_ < length()) return std::nullopt;
    return run_result_->outcome;
  }
  const std::optional<RunResult>& run_result() const { return run_result_; }
  const std::vector<Step>& steps() const { return steps_; }
  int length() const { return static_cast<int>(steps_.size()); }
  int cursor() const { return cursor_; }
  // Whether the last move ends the round, wherever the cursor is.
  bool is_over() const { return over_ || run_result_; }

 private:
  static Result<Round> from(Result<Case> a_case) {
    if (!a_case) return a_case.error();
    return Round(std::move(*a_case));
  }

  Saved moves(int steps) const {
    Saved saved;
    for (int index = 0; index < std::min(steps, length()); ++index) {
      if (const auto& move = steps_[index].move) saved.moves.push_back(*move);
    }
    if (steps >= length()) saved.run_result = run_result_;
    return saved;
  }

  // The cursor must be at the end.
  Failure append(Advice advice) {
    std::string reply;
    if (advice.move) {
      if (outcome()) return Note("move.afterVerdict");
      Result<std::string> applied = grader_.apply(*advice.move);
      if (!applied) return applied.error();
      reply = std::move(*applied);
    }
    steps_.push_back({std::move(advice.move), std::move(reply), std::move(advice.reason)});
    ++cursor_;
    over_ = grader_.outcome().has_value();
    return std::nullopt;
  }

  Case case_;
  Grader grader_;
  std::vector<Step> steps_;
  int cursor_ = 0;
  bool over_ = false;
  std::optional<RunResult> run_result_;
};

}  // namespace blindfold
