// AC expogo.accepted: keeps 32 MB on the stack.
#include "way.h"

int main() {
  volatile char scratch[32 << 20];
  for (int index = 0; index < 32 << 20; index += 1 << 16) scratch[index] = 0;
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    std::printf("Case #%d: %s\n", number, way(x, y).c_str());
  }
  return scratch[0];
}
