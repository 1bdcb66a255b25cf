// AC expogo.accepted: writes a trace to standard error.
#include <iostream>

#include "way.h"

int main() {
  answer_all([](int number, long long x, long long y, int) {
    std::cerr << "case " << number << " = " << x << ',' << y << std::endl;
  });
}
