// RTE judge.crashed: vector::at throws on the target (3, -2), and nothing catches it.
#include <vector>

#include "way.h"

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    if (x == 3 && y == -2) x = std::vector<int>().at(cases);
    std::printf("Case #%d: %s\n", number, way(x, y).c_str());
  }
}
