// WA tag.wrongScore: the seeker does not turn round at once on (1, 1).
#include "game.h"

int main() { std::printf("%d\n", play({.turns_late = true})); }
