#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/exit_status.hpp"

// What Linux's /proc says of running processes. Where there is none, it finds nothing.
namespace blindfold::judge {

struct GroupStats {
  int processes = 0;
  bool running = false;  // Some process has a processor, or waits only for one or for the disk.
  Usage usage;           // The time of them all, and the memory of the largest.
};

GroupStats stats_of_group(pid_t group);

std::vector<pid_t> own_children();

}  // namespace blindfold::judge
