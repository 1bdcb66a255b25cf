#include "expogo/view.hpp"

#include <algorithm>
#include <cstdlib>

namespace blindfold::expogo {
namespace {

bool can_be_listed(Window window) {
  const auto [width, height] = window.high - window.low + Point{1, 1};
  return width > 0 && height > 0 && width <= kMostWindowPoints / height;
}

Int floor_divide(Int number, Int unit) { return number / unit - (number % unit < 0 ? 1 : 0); }

int jumps_settled(const Round<Puzzle>& round) {
  const auto shown = std::span(round.steps()).first(round.cursor());
  return static_cast<int>(std::ranges::count_if(shown, settles_a_jump, &Step::reason));
}

Course course_of(const Grader& grader, int fewest) {
  if (fewest == 0) return Course::Never;
  const int made = grader.jumps_made();
  const std::optional<int> more = fewest_jumps(grader.target() - grader.position(), made);
  if (!more) return Course::Lost;
  if (made + *more > fewest) return Course::Longer;
  return *more == 0 && !grader.outcome() ? Course::Past : Course::Good;
}

}  // namespace

View view_of(const Round<Puzzle>& round) {
  const Grader& grader = round.grader();
  const Point target = grader.target();
  const Point position = grader.position();
  const int made = grader.jumps_made();

  View view{target, path_of(grader.jumps()), length_of(made + 1)};
  for (int way = 0; way < 4; ++way) {
    view.landings.push_back(position + offset(static_cast<Direction>(way), view.next_length));
  }
  view.fewest = fewest_jumps(target).value_or(0);
  view.course = course_of(grader, view.fewest);

  const int settled = jumps_settled(round);
  const int last_open = std::max(made, jumps_to_cover(target) - settled);
  view.reach = {position, length_of(last_open + 1) - view.next_length, view.next_length};
  view.settled = {target};
  if (settled > 0 && view.course == Course::Good) {
    const std::vector<Point> path = shortest_path(target);
    view.settled.assign(path.begin() + last_open, path.end());
  }
  for (const Step& step : round.steps()) {
    if (!step.move || !direction_named(step.move->word)) continue;
    const auto place = std::ssize(view.jumps);
    const bool open = !step.reason.code.empty() && made <= place && place < last_open;
    view.jumps.push_back(open ? "" : step.move->word);
  }
  return view;
}

std::vector<Point> shortest_path(const Case& target) {
  return is_odd(target) ? path_of(greedy(target)) : std::vector<Point>{};
}

std::vector<Int> diamond_radii() {
  std::vector<Int> radii(jumps_to_cover({kFarthest, kFarthest}));
  for (int jumps = 1; jumps <= std::ssize(radii); ++jumps) {
    radii[jumps - 1] = length_of(jumps + 1) - 1;
  }
  return radii;
}

std::vector<Point> points_in(const Diamond& diamond, Window window) {
  const auto [centre, radius, spacing] = diamond;
  const Int most = radius / spacing;
  const auto up_to = [&](Int gap) { return std::min(most, floor_divide(gap, diamond.spacing)); };
  const Window units{{-up_to(centre.x - window.low.x), -up_to(centre.y - window.low.y)},
                     {up_to(window.high.x - centre.x), up_to(window.high.y - centre.y)}};
  std::vector<Point> points;
  if (!can_be_listed(units)) return points;
  for (Int b = units.low.y; b <= units.high.y; ++b) {
    for (Int a = units.low.x; a <= units.high.x; ++a) {
      if (!is_odd({a, b}) || distance({a, b}) > most) continue;
      points.push_back(centre + Point{a * spacing, b * spacing});
    }
  }
  return points;
}

std::vector<std::uint8_t> fewest_jumps_in(Window window) {
  std::vector<std::uint8_t> counts;
  if (!can_be_listed(window)) return counts;
  for (Int y = window.low.y; y <= window.high.y; ++y) {
    for (Int x = window.low.x; x <= window.high.x; ++x) {
      counts.push_back(fewest_jumps({x, y}).value_or(0));
    }
  }
  return counts;
}

}  // namespace blindfold::expogo
