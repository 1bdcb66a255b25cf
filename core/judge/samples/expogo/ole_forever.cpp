// OLE judge.outputLimit: writes for ever.
#include <cstdio>

int main() {
  while (true) std::puts("Case #1: NSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEWNSEW");
}
