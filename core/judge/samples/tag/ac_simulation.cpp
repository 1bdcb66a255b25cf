// AC tag.accepted: follows the statement turn by turn.
#include "game.h"

int main() { std::printf("%d\n", play()); }
