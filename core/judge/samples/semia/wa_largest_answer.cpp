// WA semia.wrongQuadrant: wrong only for the largest of the 4^9 answers.
#include "corner.h"

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() { return unpack(read_value(locate()) % 262143); }
