#include "bullseye/view.hpp"

#include <algorithm>

namespace blindfold::bullseye {
namespace {

constexpr int kCentresToList = 2048;
// A plot needs the bits only to a tenth, and is made afresh on every frame of a drag.
constexpr int kCentresForBits = 64;
// The closest that a camera comes: this many lattice points to either side.
constexpr double kLeastReach = 4;

bool ends_the_search(Reply reply) { return reply == Reply::Center || reply == Reply::Wrong; }

Box square_around(Vec middle, double reach) {
  return {middle - Vec{reach, reach}, middle + Vec{reach, reach}};
}

// A box that would show a good part of the wall shows all of it, so that the camera starts still.
Box focus_on(Vec middle, double reach, const Limits& limits) {
  const auto wall = double(limits.wall);
  if (std::max(reach, kLeastReach) > wall / 3) return square_around({}, wall);
  return square_around(middle, std::max(reach, kLeastReach));
}

Box focus_on_region(const Polygon& outline, const Limits& limits) {
  const auto [low, high] = bounds_of(outline);
  return focus_on(0.5 * (low + high), 0.75 * std::max(high.x - low.x, high.y - low.y), limits);
}

// The dart that follows counts as a neighbour too, or each new search would start from far out.
Box focus_on_probe(std::span<const Throw> throws, std::size_t index, const Limits& limits) {
  const Vec dart = vec_of(throws[index].dart);
  double closest = INFINITY;
  for (const Throw& other : throws.first(std::min(index + 2, throws.size()))) {
    const Vec off = vec_of(other.dart) - dart;
    if (dot(off, off) > 0 && dot(off, off) < closest) closest = dot(off, off);
  }
  return focus_on(dart, 2 * std::sqrt(closest), limits);
}

Region region_of(const Polygon& outline, std::vector<Stack> centres, const Limits& limits) {
  Polygon points;
  for (const Stack& stack : centres) points.push_back(vec_of(stack.centre));
  const Polygon& tightest = points.empty() ? outline : points;
  const auto [low, high] = bounds_of(tightest);
  const Box bounds{{std::ceil(low.x), std::ceil(low.y)}, {std::floor(high.x), std::floor(high.y)}};
  return {outline, std::move(centres), bounds, focus_on_region(tightest, limits)};
}

double bits_at_first(const Suspects& suspects) {
  return std::log2(suspects.census(kCentresToList).boards);
}

double bits_of(const Suspects& suspects, double before) {
  const double boards = suspects.census(kCentresForBits).boards;
  return boards > 0 ? std::clamp(std::log2(boards), 0.0, before) : before;
}

// Rounds into low..high, whatever a page sends: not a number gives `low`.
Int nearest_between(double value, Int low, Int high) {
  return value > double(low) ? nearest(std::min(value, double(high))) : low;
}

}  // namespace

bool is_shaded(const Session<Puzzle>& session) {
  return session.notes().shaded.value_or(Puzzle::level_of(session.the_case()) ==
                                         Puzzle::ladder[0].level);
}

Showing showing_of(const Session<Puzzle>& session) {
  const Strategy* strategy = session.shown().strategy();
  const Display& display = session.display();
  Showing showing = session.is_replay() || !strategy
                        ? Showing{Note("bullseye.replay"), Subject::Dart}
                        : Showing{Note(strategy->introduction), strategy->subject};
  if (display.pov) showing.subject = Subject{*display.pov};
  return showing;
}

int darts_left(const Grader& grader) {
  return kMostDarts - static_cast<int>(grader.throws().size());
}

bool is_on_wall(const Limits& limits, Vec point) {
  return std::abs(point.x) <= double(limits.wall) && std::abs(point.y) <= double(limits.wall);
}

Region region_after(const Limits& limits, std::span<const Throw> throws) {
  Suspects suspects(limits);
  for (const auto& [dart, reply] : throws) {
    if (reply == Reply::Center)
      return region_of({vec_of(dart)}, {suspects.stack_at({dart})}, limits);
    if (!ends_the_search(reply)) suspects.hear(dart, reply);
  }
  if (!lattice_points(suspects.outline(), kCentresToList))
    return region_of(suspects.outline(), {}, limits);
  return region_of(suspects.outline(), suspects.census(kCentresToList).stacks, limits);
}

std::vector<Stage> stages_of(const Limits& limits, std::span<const Throw> throws) {
  Suspects suspects(limits);
  const Box wall = square_around({}, double(limits.wall));
  std::vector<Stage> stages{{bits_at_first(suspects), wall, wall}};
  for (std::size_t index = 0; index < throws.size(); ++index) {
    const auto& [dart, reply] = throws[index];
    Stage stage = stages.back();
    if (reply == Reply::Center) {
      const Box centre = focus_on(vec_of(dart), 0, limits);
      stage = {0, centre, centre};
    } else if (!ends_the_search(reply)) {
      suspects.hear(dart, reply);
      stage.bits = bits_of(suspects, stage.bits);
      stage.centre = focus_on_region(suspects.outline(), limits);
      stage.dart = focus_on_probe(throws, index, limits);
    }
    stages.push_back(stage);
  }
  return stages;
}

Rehearsal::Rehearsal(const Case& a_case, const Strategy& strategy)
    : Rehearsal(a_case, std::vector<Throw>()) {
  thrower_ = strategy.start(a_case.limits);
}

Rehearsal::Rehearsal(const Case& a_case, std::vector<Throw> throws)
    : given_(std::move(throws)),
      grader_(a_case),
      suspects_(a_case.limits),
      bits_{bits_at_first(suspects_)},
      contours_{suspects_.outline()} {}

bool Rehearsal::advance() {
  const std::size_t thrown = grader_.throws().size();
  if (grader_.outcome() || (!thrower_ && thrown == given_.size())) return false;
  const Point dart = thrower_ ? thrower_->next().dart : given_[thrown].dart;
  const Reply reply = grader_.throw_at(dart);
  if (ends_the_search(reply)) {
    bits_.push_back(reply == Reply::Center ? 0 : bits_.back());
    return false;
  }
  if (thrower_) thrower_->hear(dart, reply);
  suspects_.hear(dart, reply);
  bits_.push_back(bits_of(suspects_, bits_.back()));
  if (2 * area_of(suspects_.outline()) < area_of(contours_.back())) {
    contours_.push_back(suspects_.outline());
  }
  return !grader_.outcome();
}

Board nearest_legal(const Limits& limits, Vec centre, double radius) {
  const Int legal_radius = nearest_between(radius, limits.least_radius, limits.most_radius);
  const Int slack = limits.wall - legal_radius;
  return {{nearest_between(centre.x, -slack, slack), nearest_between(centre.y, -slack, slack)},
          legal_radius};
}

}  // namespace blindfold::bullseye
