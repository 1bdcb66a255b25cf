// AC bullseye.accepted: flushes with endl, and reads with scanf.
#include <iostream>

#include "chords.h"

void send(long long x, long long y) { std::cout << x << " " << y << std::endl; }

int main() { play(); }
