#include "expogo/checker.hpp"

#include "common/reader.hpp"
#include "common/text.hpp"
#include "expogo/grader.hpp"

namespace blindfold::expogo {
namespace {

bool spells(std::string_view token, std::string_view word) {
  return index_of(token, {&word, 1}).has_value();
}

// The moves of `Case #number: answer`, as far as the grader will take them.
Result<std::vector<Move>> read_answer(Reader& reader, int number) {
  for (const std::string& label : {std::string("Case"), '#' + std::to_string(number) + ':'}) {
    const std::string_view token = reader.token();
    if (token.empty()) return Note("expogo.noAnswer", {number});
    if (!spells(token, label)) return Note("expogo.badLabel", {number}).quoting(token);
  }
  const std::string_view answer = reader.token();
  if (answer.empty()) return Note("expogo.noAnswer", {number});
  if (spells(answer, kImpossible)) return std::vector{Move{kImpossible}};

  std::vector<Move> moves{{kAnnounce, {std::ssize(answer)}}};
  for (std::size_t index = 0; index < answer.size(); ++index) {
    const std::optional<Direction> direction = direction_named(answer.substr(index, 1));
    if (!direction) return Note("expogo.badAnswer", {number}).quoting(answer);
    if (index < kMostJumps) moves.push_back({word_of(*direction)});
  }
  return moves;
}

}  // namespace

std::vector<Move> first_answer(std::string_view output) {
  Reader reader(output);
  return *read_answer(reader, 1);
}

std::optional<Mistake> check_output(std::span<const Case> targets, std::string_view output) {
  Reader reader(output);
  if (reader.failure()) return Mistake{0, *reader.failure()};
  const int count = static_cast<int>(targets.size());
  for (int index = 0; index < count; ++index) {
    const Result<std::vector<Move>> moves = read_answer(reader, index + 1);
    if (!moves) return Mistake{index, moves.error()};
    Grader grader(targets[index]);
    for (const Move& move : *moves) static_cast<void>(grader.apply(move));
    const Outcome& outcome = grader.outcome().value();
    if (outcome.verdict != Verdict::AC) return Mistake{index, outcome.reason, *moves};
  }
  if (reader.at_end()) return std::nullopt;
  return Mistake{count - 1, Note("expogo.extraOutput").quoting(reader.token())};
}

}  // namespace blindfold::expogo
