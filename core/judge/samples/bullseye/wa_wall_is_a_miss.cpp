// WA bullseye.endedEarly: takes the last point of the wall for a miss.
#include <iostream>
#include <string>
using namespace std;

bool found;

bool hits(long long x, long long y) {
  if (found) return true;
  cout << x << ' ' << y << endl;
  string reply;
  cin >> reply;
  found = reply == "CENTER";
  return reply != "MISS";
}

// The middle of the chord through (x, y), across or along.
long long middle(long long x, long long y, bool across) {
  long long sum = 0;
  for (long long outside : {-1000000000, 1000000000}) {
    long long inside = across ? x : y;
    while (abs(outside - inside) > 1) {
      const long long half = (inside + outside) / 2;
      ((across ? hits(half, y) : hits(x, half)) ? inside : outside) = half;
    }
    sum += inside;
  }
  return sum / 2;
}

int main() {
  ios::sync_with_stdio(false);
  long long cases, least, most;
  for (cin >> cases >> least >> most; cases--; found = false) {
    int place = 0;
    while (!hits((place / 3 - 1) * 500000000LL, (place % 3 - 1) * 500000000LL)) ++place;
    const long long x = (place / 3 - 1) * 500000000LL, y = (place % 3 - 1) * 500000000LL;
    const long long centre = middle(x, y, true);
    hits(centre, middle(x, y, false));
    if (!found) return 0;
  }
}
