// AC semia.accepted: has globals with the names of system calls.
#include "corner.h"

int fork[4], mmap, lseek, wait4, sbrk, mprotect, time;

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  ++fork[mmap + lseek + wait4 + sbrk + mprotect + time];
  return solve();
}
