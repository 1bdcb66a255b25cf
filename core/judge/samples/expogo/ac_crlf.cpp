// AC expogo.accepted: prints CRLF line ends and blank lines.
#include "way.h"

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    std::printf("Case #%d: %s\r\n\r\n", number, way(x, y).c_str());
  }
}
