#include "common/move.hpp"

#include <cstdlib>

#include "common/reader.hpp"
#include "common/text.hpp"

namespace blindfold {

std::optional<Move> parse_move(std::string_view text, Words words) {
  Reader reader(text);
  std::string_view token = reader.token();
  if (token.empty()) return std::nullopt;
  Move move;
  if (const auto index = index_of(token, words)) {
    move.word = words[*index];
    token = reader.token();
  }
  for (; !token.empty(); token = reader.token()) {
    const std::optional<Int> number = parse_integer(token);
    if (!number || std::abs(*number) > kLargestInteger) return std::nullopt;
    if (move.numbers.size() == kMostMoveNumbers) return std::nullopt;
    move.numbers.push_back(*number);
  }
  return move;
}

std::string print(const Move& move) {
  std::string text(move.word);
  if (!move.word.empty() && !move.numbers.empty()) text += ' ';
  return text + join(move.numbers);
}

}  // namespace blindfold
