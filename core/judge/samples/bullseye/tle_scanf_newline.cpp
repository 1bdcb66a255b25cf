// TLE bullseye.readsAhead: its scanf format ends in a newline.
#include <cstdio>

int main() {
  if (scanf("%*d %*d %*d") != 0) return 0;
  char reply[16];
  for (int x = -5; x <= 5; ++x) {
    printf("%d 100\n", x);
    fflush(stdout);
    if (scanf("%15s\n", reply) != 1) return 0;
  }
}
