// AC expogo.accepted: ignores T and reads until the end of its input.
#include "way.h"

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    std::printf("Case #%d: %s\n", number, way(x, y).c_str());
  }
}
