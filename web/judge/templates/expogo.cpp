#include <bits/stdc++.h>

using namespace std;

// Jump i is 2^(i-1) long. Return the shortest way to (x, y)
// in letters of NSEW, or "IMPOSSIBLE".
string solve(long long x, long long y) {
  // Your solution goes here.
  return "IMPOSSIBLE";
}

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    long long x, y;
    cin >> x >> y;
    cout << "Case #" << number << ": " << solve(x, y) << '\n';
  }
}
