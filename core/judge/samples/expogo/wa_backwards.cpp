// WA expogo.missed: prints the longest jump first.
#include "way.h"

int main() {
  int cases = 0;
  long long x, y;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && std::scanf("%lld %lld", &x, &y) == 2; ++number) {
    const std::string letters = way(x, y);
    const std::string backwards(letters.rbegin(), letters.rend());
    std::printf("Case #%d: %s\n", number, ((x + y) % 2 == 0 ? letters : backwards).c_str());
  }
}
