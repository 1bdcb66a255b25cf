// AC expogo.accepted: reads a file, unless ONLINE_JUDGE is defined.
#include "way.h"

int main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  answer_all();
}
