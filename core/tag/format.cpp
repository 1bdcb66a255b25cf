#include "tag/format.hpp"

#include "common/text.hpp"
#include "tag/spiral.hpp"

namespace blindfold::tag {
namespace {

std::vector<Pose> read_runners(Reader& reader, int count, int size) {
  std::vector<Pose> runners;
  std::vector<int> line_of_runner_on(size * size);
  while (std::ssize(runners) < count && !reader.failure()) {
    const Cell cell{read_int(reader, "tag.runnerRow", 1, size),
                    read_int(reader, "tag.runnerColumn", 1, size)};
    const int line = reader.line();
    int& earlier = line_of_runner_on[place_of(cell, size)];
    if (cell == centre_of(size)) reader.fail(Note("tag.onCentre", {line, cell.row, cell.column}));
    if (earlier != 0) reader.fail(Note("tag.sharedCell", {line, cell.row, cell.column, earlier}));
    earlier = line;
    const bool along_row = read_int(reader, "tag.runnerAxis", 1, 2) == 1;
    runners.push_back({cell, along_row ? Direction::Right : Direction::Down});
  }
  return runners;
}

// A tree that is listed twice is one tree.
std::vector<Cell> read_trees(Reader& reader, int count, int size) {
  std::vector<Cell> trees;
  std::vector<int> times_listed(size * size);
  for (; count > 0 && !reader.failure(); --count) {
    const Cell cell{read_int(reader, "tag.treeRow", 1, size),
                    read_int(reader, "tag.treeColumn", 1, size)};
    if (++times_listed[place_of(cell, size)] == 1) trees.push_back(cell);
  }
  return trees;
}

// Calls `write` with the numbers of each line of the input.
template <class Write>
void for_each_line(const Case& a_case, Write write) {
  write({a_case.size, std::ssize(a_case.runners), std::ssize(a_case.trees), a_case.turns});
  for (const auto [cell, facing] : a_case.runners) {
    write({cell.row, cell.column, facing == Direction::Right ? 1 : 2});
  }
  for (const Cell tree : a_case.trees) write({tree.row, tree.column});
}

}  // namespace

Case read_case(Reader& reader) {
  const int size = read_int(reader, "tag.size", kSmallestGrid, kLargestGrid);
  if (size % 2 == 0) reader.fail(Note("tag.evenSize", {reader.line(), size}));
  const int runners = read_int(reader, "tag.runners", 0, size * size - 1);
  const int trees = read_int(reader, "tag.trees", 0, size * size);
  const int turns = read_int(reader, "tag.turns", 1, kMostTurns);
  return {size, turns, read_runners(reader, runners, size), read_trees(reader, trees, size)};
}

Result<Case> parse_input(std::string_view text) {
  Reader reader(text);
  return reader.finish(read_case(reader));
}

std::string print_input(const Case& a_case) {
  std::string text;
  for_each_line(a_case, [&](std::initializer_list<Int> line) { text += line_of(line); });
  return text;
}

std::vector<Int> numbers_of(const Case& a_case) {
  std::vector<Int> all;
  for_each_line(a_case, [&](std::initializer_list<Int> line) {
    for (const Int number : line) all.push_back(number);
  });
  return all;
}

Result<std::string> solve_input(std::string_view text) {
  const Result<Case> a_case = parse_input(text);
  if (!a_case) return a_case.error();
  return line_of({spiral_score(*a_case)});
}

Outcome check_output(const Case& a_case, std::string_view output) {
  const int score = spiral_score(a_case);
  Reader reader(output);
  if (reader.failure()) return {Verdict::WA, *reader.failure()};
  const std::string_view answer = reader.token();
  if (answer.empty()) return {Verdict::WA, Note("tag.noAnswer", {score})};
  if (parse_integer(answer) != score) {
    return {Verdict::WA, Note("tag.wrongScore", {score, a_case.turns}).quoting(answer)};
  }
  if (!reader.at_end()) return {Verdict::WA, Note("tag.extraOutput").quoting(reader.token())};
  return {Verdict::AC, Note("tag.matched", {score})};
}

}  // namespace blindfold::tag
