// AC expogo.accepted: sizes an array with pow, which GCC folds. Native only.
#include <cmath>

#include "way.h"

const int kMost = pow(10, 3);
int seen[kMost];

int main() {
  answer_all([](int number, auto...) { ++seen[number]; });
}
