// WA bullseye.dartOffWall: throws off the wall, and then crashes.
#include <cstdio>
#include <cstdlib>

int main() {
  std::puts("1000000001 0");
  std::fflush(stdout);
  std::abort();
}
