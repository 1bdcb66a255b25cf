// WA expogo.badLabel: leaves out "Case #x:".
#include <iostream>

#include "way.h"
using namespace std;

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    long long x, y;
    cin >> x >> y;
    cout << way(x, y) << endl;
  }
}
