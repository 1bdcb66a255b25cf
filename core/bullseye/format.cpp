#include "bullseye/format.hpp"

#include "common/text.hpp"

namespace blindfold::bullseye {
namespace {

constexpr Int kMostCases = 1'000'000'000;

Limits read_radii(Reader& reader) {
  const Int least = reader.integer("bullseye.leastRadius", 1, kContestWall);
  return {least, reader.integer("bullseye.mostRadius", least, kContestWall)};
}

Int read_wall(Reader& reader, const Limits& limits) {
  if (reader.at_end()) return kContestWall;
  return reader.integer("bullseye.wall", limits.most_radius, kContestWall);
}

std::vector<Int> with_wall(std::vector<Int> numbers, const Limits& limits) {
  if (limits.wall != kContestWall) numbers.push_back(limits.wall);
  return numbers;
}

}  // namespace

Case read_case(Reader& reader) {
  Limits limits = read_radii(reader);
  const Board board{{reader.integer("bullseye.centreX", -kContestWall, kContestWall),
                     reader.integer("bullseye.centreY", -kContestWall, kContestWall)},
                    reader.integer("bullseye.radius", limits.least_radius, limits.most_radius)};
  limits.wall = read_wall(reader, limits);
  if (!is_legal(limits, board)) {
    reader.fail(Note("bullseye.boardOffWall", {reader.line(), board.radius, board.centre.x,
                                               board.centre.y, limits.wall - board.radius}));
  }
  return {limits, board};
}

std::vector<Int> numbers_of(const Case& a_case) {
  const auto& [limits, board] = a_case;
  return with_wall(
      {limits.least_radius, limits.most_radius, board.centre.x, board.centre.y, board.radius},
      limits);
}

std::string print(const Case& a_case) { return join(numbers_of(a_case)) + '\n'; }

Greeting read_greeting(Reader& reader) {
  const Int cases = reader.integer("bullseye.cases", 1, kMostCases);
  Limits limits = read_radii(reader);
  limits.wall = read_wall(reader, limits);
  return {cases, limits};
}

std::string print(const Greeting& greeting) {
  const auto& [cases, limits] = greeting;
  return join(with_wall({cases, limits.least_radius, limits.most_radius}, limits)) + '\n';
}

std::optional<Reply> parse_reply(std::string_view token) {
  const std::optional<int> index = index_of(token, kReplies);
  if (!index) return std::nullopt;
  return static_cast<Reply>(*index);
}

}  // namespace blindfold::bullseye
