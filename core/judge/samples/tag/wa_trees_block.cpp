// WA tag.wrongScore: a tree hides the cells behind it too.
#include "game.h"

int main() { std::printf("%d\n", play({.trees_block_the_view = true})); }
