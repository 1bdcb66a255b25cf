// MLE judge.memoryLimit: takes memory until there is no more.
#include <cstring>

char* volatile hoard;

int main() {
  while (true) {
    hoard = new char[64 << 20];
    std::memset(hoard, 1, 64 << 20);
  }
}
