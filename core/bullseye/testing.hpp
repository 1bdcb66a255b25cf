#pragma once

#include <algorithm>
#include <vector>

#include "bullseye/cases.hpp"
#include "bullseye/puzzle.hpp"

// What Bullseye's tests share.
namespace blindfold::bullseye {

// Awkward and random cases by turns.
inline std::vector<Case> some_cases(const Limits& limits, int count) {
  Random random(limits.least_radius + limits.most_radius + limits.wall);
  std::vector<Case> cases(count);
  for (int index = 0; index < count; ++index) {
    cases[index] = index % 2 == 0 ? awkward_case(random, limits) : random_case(random, limits);
  }
  return cases;
}

// Every legal board that would have given these replies, found by trying them all.
inline std::vector<Board> boards_agreeing(const Limits& limits, const std::vector<Throw>& throws) {
  std::vector<Board> boards;
  for (Int radius = limits.least_radius; radius <= limits.most_radius; ++radius) {
    const Int slack = limits.wall - radius;
    for (Int x = -slack; x <= slack; ++x) {
      for (Int y = -slack; y <= slack; ++y) {
        const Case a_case{limits, {{x, y}, radius}};
        const auto agrees = [&](const Throw& a) { return reply_to(a_case, a.dart) == a.reply; };
        if (std::ranges::all_of(throws, agrees)) boards.push_back(a_case.board);
      }
    }
  }
  return boards;
}

// Darts as a person might throw them, none at the centre: anywhere, on the wall's edge, hard by the
// rim, and next to the last one.
inline std::vector<Throw> wild_throws(Random& random, const Case& a_case, int count) {
  const Int wall = a_case.limits.wall;
  const auto& [centre, radius] = a_case.board;
  std::vector<Throw> throws;
  Point dart;
  while (std::ssize(throws) < count) {
    const Int across = random.between(-radius, radius);
    const Int up = radius_to_reach(squared(radius) - squared(across));
    dart = random.pick(std::array<Point, 6>{{
        {random.between(-wall, wall), random.between(-wall, wall)},
        {random.coin() ? wall : -wall, centre.y},
        {centre.x + across, centre.y + up},
        {centre.x + across, centre.y - up + 1},
        {dart.x + random.between(-1, 1), dart.y + random.between(-1, 1)},
        {dart.x, dart.y + random.between(-1, 1)},
    }});
    const Reply reply = reply_to(a_case, dart);
    if (reply == Reply::Hit || reply == Reply::Miss) throws.push_back({dart, reply});
  }
  return throws;
}

// Whether `point` is on the inner side of every edge.
inline bool holds(const Polygon& polygon, Point point) {
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vec edge = polygon[(index + 1) % polygon.size()] - polygon[index];
    // An edge of a rounding error's length points nowhere in particular.
    if (length(edge) > 1e-3 && cross(edge, vec_of(point) - polygon[index]) < 0) return false;
  }
  return polygon.size() >= 3;
}

// The round after `opening`, played on to its verdict by the strategy.
inline Grader played_out(const Case& a_case, const Strategy& strategy,
                         const std::vector<Throw>& opening = {}) {
  Grader grader(a_case);
  const auto thrower = strategy.start(a_case.limits);
  for (const Throw& thrown : opening) thrower->hear(thrown.dart, grader.throw_at(thrown.dart));
  while (true) {
    const Point dart = thrower->next().dart;
    const Reply reply = grader.throw_at(dart);
    if (grader.outcome()) return grader;
    thrower->hear(dart, reply);
  }
}

}  // namespace blindfold::bullseye
