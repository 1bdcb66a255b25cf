// CE judge.compileError: uses priority_queue without <queue>.
#include <iostream>

#include "way.h"
using namespace std;

int main() {
  priority_queue<int> numbers;
  answer_all([&](int number, auto...) { numbers.push(number); });
}
