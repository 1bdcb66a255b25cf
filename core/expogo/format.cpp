#include "expogo/format.hpp"

#include "common/text.hpp"

namespace blindfold::expogo {
namespace {

std::string answer_to(Point target, const Strategy& strategy) {
  const auto jumps = shortest_way(target, strategy);
  if (!jumps) return std::string(kImpossible);
  std::string letters;
  for (const Direction direction : *jumps) letters += word_of(direction);
  return letters;
}

}  // namespace

Case read_target(Reader& reader) {
  const Point target{reader.integer("expogo.x", -kFarthest, kFarthest),
                     reader.integer("expogo.y", -kFarthest, kFarthest)};
  if (target == Point{}) reader.fail(Note("expogo.origin", {reader.line()}));
  return target;
}

std::vector<Case> read_cases(Reader& reader) {
  const Int count = reader.integer("expogo.cases", 1, kMostCases);
  std::vector<Case> targets;
  do {
    targets.push_back(read_target(reader));
  } while (std::ssize(targets) < count && !reader.failure());
  return targets;
}

Result<std::vector<Case>> parse_input(std::string_view text) {
  Reader reader(text);
  return reader.finish(read_cases(reader));
}

std::string print_input(std::span<const Case> targets) {
  std::string text = line_of({std::ssize(targets)});
  for (const Point target : targets) text += line_of({target.x, target.y});
  return text;
}

Result<std::string> solve_input(std::string_view text, const Strategy& strategy) {
  const Result<std::vector<Case>> targets = parse_input(text);
  if (!targets) return targets.error();
  std::string output;
  int number = 0;
  for (const Point target : *targets) {
    output += "Case #" + std::to_string(++number) + ": " + answer_to(target, strategy) + '\n';
  }
  return output;
}

}  // namespace blindfold::expogo
