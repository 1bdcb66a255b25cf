// WA tag.wrongScore: always says that nobody is caught.
#include <cstdio>

int main() { std::puts("0"); }
