// AC expogo.accepted: reads with getchar_unlocked.
#include "way.h"

long long next_number() {
  int letter = getchar_unlocked();
  while (letter != '-' && letter < '0') letter = getchar_unlocked();
  if (letter == '-') return -next_number();
  long long number = 0;
  for (; letter >= '0'; letter = getchar_unlocked()) number = 10 * number + letter - '0';
  return number;
}

int main() {
  for (int number = 1, cases = next_number(); number <= cases; ++number) {
    const long long x = next_number();
    printf("Case #%d: %s\n", number, way(x, next_number()).c_str());
  }
}
