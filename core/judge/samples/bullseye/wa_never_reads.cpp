// WA bullseye.outOfDarts: throws for ever and never reads a reply.
#include <cstdio>

int main() {
  while (true) std::puts("999 999");
}
