#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/exit_status.hpp"

// What the system says of running processes: /proc on Linux, and libproc on macOS. Where there is
// neither, it finds nothing.
namespace blindfold::judge {

struct GroupStats {
  int processes = 0;
  bool running = false;  // Some process has a processor, or waits only for one or for the disk.
  Usage usage;           // The time of them all, and the memory of the largest.
  bool napping = false;  // Some process is known to be in `sleep`, so it will wake by itself.
};

GroupStats stats_of_group(pid_t group);

std::vector<pid_t> own_children();

}  // namespace blindfold::judge
