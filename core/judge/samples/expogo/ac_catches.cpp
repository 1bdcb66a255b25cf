// AC expogo.accepted: catches what vector::at throws.
#include <stdexcept>
#include <vector>

#include "way.h"

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    std::printf("Case #%d: %s\n", number, way(x, y).c_str());
  }
  try {
    return std::vector<int>().at(cases);
  } catch (const std::out_of_range&) {
    return 0;
  }
}
