// WA expogo.noAnswer: cin has taken the input that scanf then looks for.
#include <iostream>

#include "way.h"
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    long long x, y;
    if (scanf("%lld %lld", &x, &y) != 2) break;
    cout << "Case #" << number << ": " << way(x, y) << "\n";
  }
}
