#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

#include "judge/exit_status.hpp"
#include "judge/posix/system.hpp"

namespace blindfold::judge {

struct Program {
  std::vector<std::string> command;
  std::filesystem::path folder;          // Where it runs. Empty for where we do.
  std::vector<std::string> environment;  // NAME=value, on top of ours.
  // It may do no input or output. Its first write to standard output or to any file ends it.
  bool sealed = false;
};

// A program's process and all its descendants, none of which outlives this.
class Child {
 public:
  // `descriptors` become the child's 0, 1, 2 and so on.
  Child(const Program& program, const Limits& limits, const std::vector<int>& descriptors);
  Child(const Child&) = delete;
  ~Child();

  pid_t group() const { return id_; }
  bool has_ended() const;
  // On Linux, a descriptor that becomes readable when it ends.
  const Descriptor& end_signal() const { return end_signal_; }
  // Kills whatever still runs, and tells how the first process ended.
  ExitStatus reap();

 private:
  pid_t id_ = 0;
  Descriptor end_signal_;
};

// `status` is as `wait` gives it.
ExitStatus exit_status_of(int status, Usage usage);

}  // namespace blindfold::judge
