// AC expogo.accepted: calls random_shuffle, which GCC has kept.
#include <algorithm>

#include "way.h"

int main() {
  int order[] = {0, 1, 2, 3};
  std::random_shuffle(order, order + 4);
  if (std::count(order, order + 4, 2) == 1) answer_all();
}
