// WA expogo.badLabel: mixes printf and cout after sync_with_stdio(false).
#include <iostream>

#include "way.h"
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    long long x, y;
    cin >> x >> y;
    printf("Case #%d: ", number);
    cout << way(x, y) << "\n";
  }
}
