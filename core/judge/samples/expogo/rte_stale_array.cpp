// RTE judge.crashed: fills an array that it never clears, and asserts on case 31.
#include <cassert>

#include "way.h"

int used;

int main() {
  answer_all([](auto...) { assert(++used <= 30); });
}
