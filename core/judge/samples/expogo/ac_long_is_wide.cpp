// AC expogo.accepted: relies on a long of 64 bits.
#include "way.h"

int main() {
  answer_all([](int, long x, long y, int) {
    if (x * x + y * y <= 0) std::exit(1);
  });
}
