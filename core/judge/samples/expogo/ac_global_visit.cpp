// AC expogo.accepted: has globals called visit, queue and stack, without their headers.
#include <iostream>

#include "way.h"
using namespace std;

bool visit[101];
int queue[101], stack[101];

int main() {
  answer_all([](int number, auto...) { visit[number] = queue[number] == stack[number]; });
}
