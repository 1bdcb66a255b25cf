// AC expogo.accepted: takes a tick of clock() for a microsecond.
#include <ctime>

#include "way.h"

int main() {
  while (clock() < 2000) {
  }
  if (clock() < 1000000) answer_all();
}
