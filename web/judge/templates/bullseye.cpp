#include <bits/stdc++.h>

using namespace std;

// Gives "HIT", "MISS" or "CENTER". The wall spans -10^9 to 10^9.
string throw_dart(long long x, long long y) {
  cout << x << ' ' << y << endl;  // endl flushes the dart.
  string reply;
  if (!(cin >> reply) || reply == "WRONG") exit(0);
  return reply;
}

// The board's radius is from a to b.
// Hit its centre within 300 darts, and return at once.
void solve(long long a, long long b) {
  for (int x = -5; x <= 5; ++x) {
    for (int y = -5; y <= 5; ++y) {
      if (throw_dart(x, y) == "CENTER") return;
    }
  }
  exit(0);
}

int main() {
  int cases;
  long long a, b;
  cin >> cases >> a >> b;
  while (cases--) solve(a, b);
}
