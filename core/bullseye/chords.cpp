#include "bullseye/chords.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

namespace blindfold::bullseye {
namespace {

// Lets the strategy be written straight through, as if it could throw. It answers from the darts
// thrown so far, whoever threw them, and stops at the first that is not among them: the next dart.
class Replay {
 public:
  explicit Replay(std::span<const Throw> throws) : throws_(throws) {}

  // False once stopped.
  bool hits(Point dart, const auto& reason) {
    if (next_) return false;
    if (in_step_ < throws_.size() && throws_[in_step_].dart == dart) {
      return throws_[in_step_++].reply != Reply::Miss;
    }
    const auto thrown = std::ranges::find(throws_, dart, &Throw::dart);
    if (thrown != throws_.end()) return thrown->reply != Reply::Miss;
    next_ = {dart, reason()};
    return false;
  }

  const std::optional<Aim>& next() const { return next_; }

 private:
  std::span<const Throw> throws_;
  std::size_t in_step_ = 0;  // The strategy's own darts come back in order, and need no search.
  std::optional<Aim> next_;
};

// The last hit on an 11 × 11 lattice, which no board of the contest can slip through. A smaller
// board may, and then the lattice is made finer.
Point any_hit(Replay& replay, Int wall) {
  std::optional<Point> hit;
  for (Int gaps = 10; !hit && !replay.next(); gaps *= 2) {
    const Int side = gaps + 1;
    for (Int index = 0; index < side * side && !replay.next(); ++index) {
      const Point dart{2 * wall * (index % side) / gaps - wall,
                       2 * wall * (index / side) / gaps - wall};
      const auto reason = [&] { return Note("bullseye.chords.lattice", {index + 1, side}); };
      if (replay.hits(dart, reason)) hit = dart;
    }
    // This lattice held every point of the wall, so a finer one would have no new dart to stop at.
    if (gaps >= 2 * wall) break;
  }
  return hit.value_or(Point{});
}

// The last `axis` coordinate that hits on the way from `hit` to `outside`, just off the wall.
Int rim(Replay& replay, Point hit, Int Point::* axis, Int outside, std::string_view code) {
  while (std::abs(outside - hit.*axis) > 1) {
    Point dart = hit;
    dart.*axis = (hit.*axis + outside) / 2;
    if (replay.hits(dart, [&] { return Note(code, {std::abs(outside - hit.*axis)}); })) {
      hit = dart;
    } else {
      outside = dart.*axis;
    }
  }
  return hit.*axis;
}

}  // namespace

Aim Chords::next() const {
  Replay replay(throws_);
  const Point hit = any_hit(replay, wall_);
  const Int left = rim(replay, hit, &Point::x, -wall_ - 1, "bullseye.chords.left");
  const Int right = rim(replay, hit, &Point::x, wall_ + 1, "bullseye.chords.right");
  const Int top = rim(replay, hit, &Point::y, wall_ + 1, "bullseye.chords.up");
  const Int bottom = rim(replay, hit, &Point::y, -wall_ - 1, "bullseye.chords.down");
  const Point middle{(left + right) / 2, (bottom + top) / 2};

  // These searches are exact, so `middle` is the centre. The editorial sweeps the 5 × 5 around it
  // to forgive an off-by-one, and so do we.
  const auto reason = [&] { return Note("bullseye.chords.sweep", {middle.x, middle.y}); };
  for (Int y = middle.y - 2; y <= middle.y + 2; ++y) {
    for (Int x = middle.x - 2; x <= middle.x + 2; ++x) {
      if (within({x, y}, wall_)) replay.hits({x, y}, reason);
    }
  }
  return replay.next().value_or(Aim{middle, reason()});
}

}  // namespace blindfold::bullseye
