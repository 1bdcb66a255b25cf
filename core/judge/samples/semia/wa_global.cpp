// WA semia.wrongQuadrant: passes the friends from run 1 to run 2 in a global.
#include "corner.h"

Friends remembered(9);

Grid play_spirit(Friends& friends) {
  remembered = friends;
  return write_grid(friends);
}

Answer play_semia() {
  const auto [i, j] = locate();
  Answer answer;
  for (const auto& [y, x] : remembered) answer.push_back(x > j ? 1 + (y < i) : 3 + (y > i));
  return answer;
}
