// WA expogo.noAnswer: reads a file that only its author has.
#include "way.h"

int main() {
  if (freopen("input.txt", "r", stdin)) answer_all();
}
