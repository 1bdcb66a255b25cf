// AC expogo.accepted: names a constructor with its template arguments, as C++17 allowed.
#include "way.h"

template <class T>
struct Counter {
  Counter<T>(T first) : value(first) {}
  T value;
};

int main() {
  Counter<int> counter(0);
  answer_all([&](auto...) { ++counter.value; });
}
