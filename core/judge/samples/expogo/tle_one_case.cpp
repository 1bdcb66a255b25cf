// TLE judge.timeLimit: hangs on (-4, 3), with seven answers in its buffer. Limit 400 ms.
#include "way.h"

volatile bool stuck = true;

int main() {
  answer_all([](int, long long x, long long y, int) {
    while (x == -4 && y == 3 && stuck) {
    }
  });
}
