// RTE judge.crashed: takes a slope, also where X is 0.
#include "way.h"

volatile long long slope;

int main() {
  answer_all([](int, long long x, long long y, int) { slope = y / x; });
}
