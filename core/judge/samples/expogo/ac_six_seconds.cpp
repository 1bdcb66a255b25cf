// AC expogo.accepted: takes 6 of its 20 seconds on the first test.
#include <ctime>

#include "way.h"

int main() {
  answer_all([](int number, long long x, long long y, int cases) {
    if (number != 1 || cases != 80 || x != -4 || y != -4) return;
    while (clock() < 6 * CLOCKS_PER_SEC) {
    }
  });
}
