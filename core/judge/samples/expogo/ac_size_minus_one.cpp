// AC expogo.accepted: keeps size() - 1 of an empty vector in a long long.
#include <vector>

#include "way.h"

std::vector<int> leftovers;

int main() {
  const long long last = leftovers.size() - 1;
  for (long long index = 0; index <= last; ++index) puts("left over");
  answer_all();
}
