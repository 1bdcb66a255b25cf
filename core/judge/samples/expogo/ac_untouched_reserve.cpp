// AC expogo.accepted: reserves 1.2 GB and touches one page of it.
#include <vector>

#include "way.h"

int main() {
  std::vector<int> numbers;
  numbers.reserve(300000000);
  answer_all([&](int number, auto...) { numbers.push_back(number); });
}
