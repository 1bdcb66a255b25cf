// WA tag.extraOutput: has left a debugging line in.
#include "game.h"

int main() { std::printf("%d\ndone\n", play()); }
