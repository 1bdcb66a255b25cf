// AC expogo.accepted: sorts with an operator< that is not const. Native only.
#include <algorithm>
#include <vector>

#include "way.h"

struct Jump {
  int length;
  bool operator<(const Jump& other) { return length < other.length; }
};

int main() {
  std::vector<Jump> jumps{{4}, {1}, {2}};
  std::sort(jumps.begin(), jumps.end());
  if (jumps[0].length == 1) answer_all();
}
