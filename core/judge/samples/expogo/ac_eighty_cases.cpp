// AC expogo.accepted: relies on test set 1 having at most 80 cases.
#include <cassert>

#include "way.h"

int main() {
  bool small = true;
  answer_all([&](int number, long long x, long long y, int) {
    small = small && llabs(x) <= 4 && llabs(y) <= 4;
    assert(!small || number <= 80);
  });
}
