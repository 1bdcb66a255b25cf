// WA tag.wrongScore: a runner steps onto the seeker.
#include "game.h"

int main() { std::printf("%d\n", play({.runners_enter_her_cell = true})); }
