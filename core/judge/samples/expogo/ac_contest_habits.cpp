// AC expogo.accepted: bits/stdc++.h, a pragma for AVX2, and int defined as long long.
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#pragma GCC target("avx2")
using namespace std;
#define int long long

// The jumps are settled from the longest down.
string way(int x, int y) {
  if ((x + y) % 2 == 0) return "IMPOSSIBLE";
  int jumps = 0;
  while ((1LL << jumps) - 1 < llabs(x) + llabs(y)) ++jumps;
  string letters(jumps, ' ');
  while (jumps--) {
    const bool across = llabs(x) > llabs(y);
    int& left = across ? x : y;
    letters[jumps] = across ? "WE"[left > 0] : "SN"[left > 0];
    left += left > 0 ? -(1LL << jumps) : 1LL << jumps;
  }
  return letters;
}

int32_t main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; number++) {
    int x, y;
    cin >> x >> y;
    cout << "Case #" << number << ": " << way(x, y) << '\n';
  }
}
