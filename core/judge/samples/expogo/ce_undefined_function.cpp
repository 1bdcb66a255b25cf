// CE judge.compileError: calls a function that it only declares.
#include "way.h"

void prepare();

int main() {
  prepare();
  answer_all();
}
