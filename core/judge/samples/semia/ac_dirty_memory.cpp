// AC semia.accepted: right only if every start finds its memory as a new process would.
#include <cstdlib>

#include "corner.h"

int calls;
int table[1 << 22];
std::vector<int> on_the_heap(100);
thread_local int calls_in_thread;
const int first_random = (std::srand(7), std::rand());

Grid play_spirit(Friends& friends) {
  calls = 100;
  return write_grid(friends);
}

Answer play_semia() {
  static int local;
  const Cell start = locate();
  int stale = calls++ + local++ + calls_in_thread++ + on_the_heap[7]++;
  stale += table[start.first * 4096]++;
  const int drawn = std::rand();
  std::srand(7);
  stale += std::rand() != first_random || std::rand() != drawn;
  return stale == 0 ? unpack(read_value(start)) : Answer{};
}
