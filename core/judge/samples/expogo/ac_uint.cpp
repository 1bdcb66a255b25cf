// AC expogo.accepted: uses uint, ulong, __int128 and M_PI.
#include <bits/stdc++.h>

#include "way.h"

int main() {
  const uint narrow = -1;
  const ulong wide = -1;
  if (__int128(wide) * narrow > wide && wide > narrow && M_PI > 3) answer_all();
}
