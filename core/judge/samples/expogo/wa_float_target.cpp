// WA expogo.possible: passes the target through a float.
#include <iostream>

#include "way.h"
using namespace std;

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    long long x, y;
    cin >> x >> y;
    cout << "Case #" << number << ": " << way(float(x), float(y)) << endl;
  }
}
