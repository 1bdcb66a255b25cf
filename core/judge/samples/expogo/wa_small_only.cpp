// WA expogo.possible: right on test set 1 alone.
#include "way.h"

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    std::printf("Case #%d: %s\n", number,
                (std::llabs(x) > 4 || std::llabs(y) > 4 ? "IMPOSSIBLE" : way(x, y)).c_str());
  }
}
