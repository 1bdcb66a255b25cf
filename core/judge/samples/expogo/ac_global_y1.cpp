// AC expogo.accepted: has globals called y0 and y1, without <cmath>.
#include <iostream>

#include "way.h"
using namespace std;

long long y0, y1;

int main() {
  answer_all([](int, long long, long long y, int) { y0 = y1, y1 = y; });
}
