#include "bullseye/split.hpp"

#include <algorithm>
#include <array>

namespace blindfold::bullseye {
namespace {

constexpr int kWays = 24;
constexpr int kWaysToTry = 12;
constexpr int kTriesAlongAWay = 6;
constexpr int kCentresToTry = 32;
// How far the hits and the misses may differ, as a share of the boards.
constexpr double kEvenEnough = 1.0 / 200;
constexpr double kLopsided = 1.0 / 4;
// Centres that lie this many squared radii from their mean leave no rim to search along.
constexpr double kScattered = 64;

// The mean board, and the covariances of X, Y and R.
struct Spread {
  Vec centre;
  double radius = 0;
  double xx = 0, xy = 0, yy = 0, rr = 0;
  Vec with_radius;

  // Towards `way`, a board's rim lies at dot(way, centre) + radius.
  double variance_of_rims(Vec way) const {
    return xx * way.x * way.x + 2 * xy * way.x * way.y + yy * way.y * way.y +
           2 * dot(with_radius, way) + rr;
  }
};

Spread spread_of(const Census& census) {
  Spread spread;
  const double each = 1 / census.boards;
  for (const Stack& stack : census.stacks) {
    const double share = stack.boards() * each;
    spread.centre = spread.centre + share * vec_of(stack.centre);
    spread.radius += share * double(stack.least + stack.most) / 2;
  }
  for (const Stack& stack : census.stacks) {
    const double share = stack.boards() * each;
    const Vec off = vec_of(stack.centre) - spread.centre;
    const double off_radius = double(stack.least + stack.most) / 2 - spread.radius;
    const auto radii = double(stack.most - stack.least + 1);
    spread.xx += share * off.x * off.x;
    spread.xy += share * off.x * off.y;
    spread.yy += share * off.y * off.y;
    spread.rr += share * (off_radius * off_radius + (radii * radii - 1) * (1.0 / 12));
    spread.with_radius = spread.with_radius + share * off_radius * off;
  }
  return spread;
}

// Unit vectors 15° apart. None is near an axis or a diagonal, along which boards would tie.
constexpr std::array<Vec, kWays> all_ways() {
  constexpr Vec kTurn{0.9659258262890683, 0.25881904510252074};
  std::array<Vec, kWays> ways{{{0.992546151641322, 0.12186934340514748}}};
  for (int index = 1; index < kWays; ++index) {
    const Vec last = ways[index - 1];
    ways[index] = {kTurn.x * last.x - kTurn.y * last.y, kTurn.y * last.x + kTurn.x * last.y};
  }
  return ways;
}

// A lattice point about `distance` from `from`, towards `way`. The last splits need that distance
// to a small part of a unit, and a few steps sideways along the circle find a point that has it.
Point dart_at(Vec from, Vec way, double distance, Int wall) {
  const Vec sideways{-way.y, way.x};
  const int steps = static_cast<int>(std::clamp(distance / 8, 1.0, 12.0));
  Point best;
  double best_error = INFINITY;
  for (int step = -steps; step <= steps; ++step) {
    const Vec ideal = from + distance * way + step * sideways;
    const Point dart{std::clamp(nearest(ideal.x), -wall, wall),
                     std::clamp(nearest(ideal.y), -wall, wall)};
    const Vec off = vec_of(dart) - from;
    const double error = std::abs(dot(off, off) - distance * distance);
    if (error >= best_error) continue;
    best = dart;
    best_error = error;
  }
  return best;
}

// Tries darts, and keeps the best.
class Search {
 public:
  explicit Search(const Census& census) : census_(census), gap_(census.boards) {}

  // The share of the boards that the dart would hit, less one half.
  double surplus(Point dart) {
    double hit = 0;
    for (const Stack& stack : census_.stacks) {
      const Int distance = squared_distance(stack.centre, dart);
      if (distance > stack.most * stack.most) continue;
      const Int least =
          distance > stack.least * stack.least ? radius_to_reach(distance) : stack.least;
      hit += stack.weight * double(stack.most - least + 1);
    }
    const double gap = std::abs(2 * hit - census_.boards);
    if (gap < gap_) {
      best_ = {dart, hit};
      gap_ = gap;
    }
    return hit / census_.boards - 0.5;
  }

  // An odd number of boards cannot be split more evenly than to within one.
  bool is_within(double share) const { return gap_ <= std::max(1.0, share * census_.boards); }
  const std::optional<Split>& best() const { return best_; }

 private:
  const Census& census_;
  std::optional<Split> best_;
  double gap_;
};

// False position for the median rim, which is within one standard deviation of the mean rim.
void search_along(Search& search, const Spread& spread, Vec way, Int wall) {
  const double reach = 1.5 * std::sqrt(std::max(0.0, spread.variance_of_rims(way)));
  double near = std::max(0.0, spread.radius - reach);
  double far = spread.radius + reach;
  double near_surplus = 0.5;
  double far_surplus = -0.5;
  for (int tries = 0; tries < kTriesAlongAWay && !search.is_within(kEvenEnough); ++tries) {
    const double distance = near + (far - near) * near_surplus / (near_surplus - far_surplus);
    const double surplus = search.surplus(dart_at(spread.centre, way, distance, wall));
    (surplus > 0 ? near : far) = distance;
    (surplus > 0 ? near_surplus : far_surplus) = surplus;
  }
}

}  // namespace

Split evenest_split(const Census& census, Int wall) {
  static constexpr std::array<Vec, kWays> kAllWays = all_ways();
  const Spread spread = spread_of(census);
  std::array<double, kWays> variances{};
  for (int way = 0; way < kWays; ++way) variances[way] = spread.variance_of_rims(kAllWays[way]);

  Search search(census);
  const bool scattered = spread.xx + spread.yy > kScattered * spread.radius * spread.radius;
  for (int tried = 0; !scattered && tried < kWaysToTry && !search.is_within(kEvenEnough); ++tried) {
    const auto widest = std::ranges::max_element(variances) - variances.begin();
    variances[widest] = -INFINITY;
    search_along(search, spread, kAllWays[widest], wall);
  }

  // Boards that are small or far apart have no rim in common, and the best place is among them.
  const std::size_t stride = census.stacks.size() / kCentresToTry + 1;
  if (!search.is_within(kLopsided)) {
    for (std::size_t index = 0; index < census.stacks.size(); index += stride) {
      search.surplus(census.stacks[index].centre);
    }
  }
  // If nothing splits them, a dart at a centre at least rules that centre out.
  return search.best().value_or(Split{census.stacks[0].centre, census.boards});
}

}  // namespace blindfold::bullseye
