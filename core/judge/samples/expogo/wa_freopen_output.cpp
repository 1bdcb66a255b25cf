// WA expogo.noAnswer: writes its answers to a file.
#include "way.h"

int main() {
  if (freopen("answers.txt", "w", stdout)) answer_all();
}
