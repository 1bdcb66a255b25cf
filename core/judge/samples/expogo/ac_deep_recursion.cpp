// AC expogo.accepted: recurses 300,000 calls deep. Native only.
#include "way.h"

int descend(int depth) {
  volatile char frame[64] = {};
  return depth == 0 ? 0 : descend(depth - 1) + frame[depth % 64];
}

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    std::printf("Case #%d: %s\n", number, way(x, y).c_str());
  }
  return descend(300000);
}
