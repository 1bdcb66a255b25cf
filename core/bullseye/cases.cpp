#include "bullseye/cases.hpp"

#include <algorithm>

namespace blindfold::bullseye {
namespace {

// Mostly an end or the middle of the range, or a little way from one.
Int awkward_between(Random& random, Int low, Int high) {
  const Int anywhere = random.between(low, high);
  const Int landmark = random.pick(std::array{low, high, low, high, (low + high) / 2, anywhere});
  const Int stray = random.pick(std::array<Int, 6>{0, 0, 0, 2, 100, 100'000});
  return random.between(std::max(low, landmark - stray), std::min(high, landmark + stray));
}

}  // namespace

int level_of(const Limits& limits) {
  const auto index = std::ranges::find(kLevels, limits) - kLevels.begin();
  return index < std::ssize(kLevels) ? static_cast<int>(index) + 1 : 0;
}

Case random_case(Random& random, const Limits& limits) {
  const Int radius = random.between(limits.least_radius, limits.most_radius);
  const Int slack = limits.wall - radius;
  return {limits, {{random.between(-slack, slack), random.between(-slack, slack)}, radius}};
}

Case awkward_case(Random& random, const Limits& limits) {
  const Int radius = awkward_between(random, limits.least_radius, limits.most_radius);
  const Int slack = limits.wall - radius;
  const Point centre{awkward_between(random, -slack, slack),
                     awkward_between(random, -slack, slack)};
  return {limits, {centre, radius}};
}

}  // namespace blindfold::bullseye
