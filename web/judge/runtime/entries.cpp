// The two runs of a Semia submission. Each is linked alone, so that it holds only what it uses.

#include <cstdio>

#include "host.hpp"
#include "semia.h"
#include "spirit.h"

// A call that breaks a rule does not return.
FROM_HOST(find) int host_find(int number);
FROM_HOST(get) int host_get(int down, int right);
FROM_HOST(hider) int host_hider(int index);
// A row of the grid, or the answer.
FROM_HOST(give) void host_give(const int* numbers, std::size_t count);

namespace {

std::pair<int, int> unpack(int cell) { return {cell >> 16, static_cast<short>(cell)}; }

}  // namespace

std::pair<int, int> Find(int x) { return unpack(host_find(x)); }

int Get(int x, int y) { return host_get(x, y); }

// Flushing is where buffered output gives itself away.
extern "C" void spirit(int count) {
  std::vector<std::pair<int, int>> friends(count);
  for (int index = 0; index < count; ++index) friends[index] = unpack(host_hider(index));
  const std::vector<std::vector<int>> rows = play_spirit(friends);
  std::fflush(nullptr);
  for (const std::vector<int>& row : rows) host_give(row.data(), row.size());
}

extern "C" void semia() {
  const std::vector<int> answer = play_semia();
  std::fflush(nullptr);
  host_give(answer.data(), answer.size());
}

// A submission with a main of its own does not link, as in the contest.
int main() {}
