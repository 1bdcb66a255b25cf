// AC expogo.accepted: has an array whose length it reads.
#include "way.h"

int main() {
  answer_all([](int number, long long x, long long, int cases) {
    long long copies[cases + 1];
    copies[number] = x;
    if (copies[number] != x) std::exit(1);
  });
}
