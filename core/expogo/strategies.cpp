#include "expogo/strategies.hpp"

#include <cstdlib>

namespace blindfold::expogo {

using enum Direction;

// Settle the jumps from the longest down: each goes along the axis with more distance left, toward
// the target. What is left then always fits the shorter jumps.
std::vector<Direction> greedy(Point target) {
  std::vector<Direction> jumps(jumps_to_cover(target));
  Point rest = target;
  for (int jump = jumps_to_cover(target); jump >= 1; --jump) {
    const bool sideways = std::abs(rest.x) > std::abs(rest.y);
    const Direction toward = sideways ? (rest.x > 0 ? East : West) : (rest.y > 0 ? North : South);
    jumps[jump - 1] = toward;
    rest = rest - offset(toward, length_of(jump));
  }
  return jumps;
}

// Settle them from the shortest up, counting in units of the next jump. It goes along the odd axis:
// the way that finishes if one does, and otherwise the way that leaves an odd point after halving.
std::vector<Direction> parity(Point target) {
  std::vector<Direction> jumps;
  for (Point rest = target; rest != Point{};) {
    const auto after = [&](Direction direction) { return (rest - offset(direction, 1)) / 2; };
    const auto [one, other] = rest.x % 2 != 0 ? std::pair(East, West) : std::pair(North, South);
    const bool take_one = after(one) == Point{} || (after(other) != Point{} && is_odd(after(one)));
    jumps.push_back(take_one ? one : other);
    rest = after(jumps.back());
  }
  return jumps;
}

std::optional<std::vector<Direction>> shortest_way(Point target, const Strategy& strategy) {
  if (!is_odd(target)) return std::nullopt;
  return strategy.way_to(target);
}

namespace {

Advice give_up(Point target) {
  return {Move{kImpossible}, Note("expogo.even", {target.x, target.y, distance(target)})};
}

// The next jump, after `made` of them, when the target is `rest` away and within reach.
Advice next_jump(Point rest, int made, const Strategy& strategy, bool planned) {
  const int jump = made + 1;
  const Int length = length_of(jump);
  const Point units = rest / length;
  const Direction direction = shortest_way(units, strategy)->front();
  const Move move{word_of(direction)};
  const std::string_view way = word_of(direction);
  if (distance(units) == 1) return {move, Note("expogo.finish", {jump, length}).about(way)};
  if (planned) {
    const Point left = rest - offset(direction, length);
    return {move, Note("expogo.follow", {jump, length, left.x, left.y}).about(way)};
  }
  const Point halved = (units - offset(direction, 1)) / 2;
  return {move,
          Note("expogo.oddAxis", {jump, length, units.x, units.y, halved.x, halved.y}).about(way)};
}

// Why `jump` goes that way, when the jumps up to it must end on `goal`.
Note settle(int jump, Direction direction, Point goal) {
  const Int length = length_of(jump);
  const Point left = goal - offset(direction, length);
  const std::string_view way = word_of(direction);
  return Note("expogo.settle", {jump, length, goal.x, goal.y, left.x, left.y}).about(way);
}

}  // namespace

std::vector<Advice> solve(const Case& target, const Strategy& strategy) {
  const auto jumps = shortest_way(target, strategy);
  if (!jumps) return {give_up(target)};
  const int count = static_cast<int>(jumps->size());
  const std::vector<Point> path = path_of(*jumps);

  std::vector<Advice> steps;
  steps.push_back(
      {std::nullopt, Note("expogo.enough", {distance(target), count, length_of(count + 1) - 1})});
  if (strategy.plans_ahead) {
    for (int jump = count; jump >= 1; --jump) {
      steps.push_back({std::nullopt, settle(jump, (*jumps)[jump - 1], path[jump])});
    }
  }
  for (int made = 0; made < count; ++made) {
    steps.push_back(next_jump(target - path[made], made, strategy, strategy.plans_ahead));
  }
  return steps;
}

bool settles_a_jump(const Note& reason) { return reason.code == "expogo.settle"; }

Advice hint(const Grader& grader, const Strategy& strategy) {
  const Point target = grader.target();
  const std::optional<int> fewest = fewest_jumps(target);
  if (!fewest) return give_up(target);

  const int made = grader.jumps_made();
  const Point rest = target - grader.position();
  const std::optional<int> more = fewest_jumps(rest, made);
  if (!more || *more == 0) {
    return {std::nullopt, Note("expogo.outOfReach", {rest.x, rest.y, length_of(made + 1)})};
  }
  if (made + *more > *fewest) return {std::nullopt, Note("expogo.detour", {made + *more, *fewest})};
  // The player has seen no plan, so the jump needs a reason of its own.
  return next_jump(rest, made, strategy, false);
}

}  // namespace blindfold::expogo
