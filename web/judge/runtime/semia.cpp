// The two runs of a Semia submission. Each is linked alone, so that it holds only what it uses.

#include <semia.h>
#include <spirit.h>

#include "host.hpp"

namespace __judge {

// A call that breaks a rule does not return.
FROM_HOST(find) int find(int number);
FROM_HOST(get) int get(int down, int right);
FROM_HOST(friends) int friends();
FROM_HOST(hider) int hider(int index);
// A row of the grid, or the answer.
FROM_HOST(give) void give(double address, double count);

namespace {

std::pair<int, int> unpack(int cell) { return {cell >> 16, static_cast<short>(cell)}; }

void give_all(const std::vector<int>& numbers) {
  give(number(numbers.data()), static_cast<double>(numbers.size()));
}

void run_spirit() {
  std::vector<std::pair<int, int>> cells(friends());
  for (int index = 0; index < std::ssize(cells); ++index) cells[index] = unpack(hider(index));
  for (const std::vector<int>& row : play_spirit(cells)) give_all(row);
}

void run_semia() { give_all(play_semia()); }

}  // namespace
}  // namespace __judge

std::pair<int, int> Find(int x) { return __judge::unpack(__judge::find(x)); }

int Get(int x, int y) { return __judge::get(x, y); }

extern "C" void __judge_spirit() { __judge::run_as_process(__judge::run_spirit); }

extern "C" void __judge_semia() { __judge::run_as_process(__judge::run_semia); }

// A submission with a main of its own does not link, as in the contest.
int main() {}
