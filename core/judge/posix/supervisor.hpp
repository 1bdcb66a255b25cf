#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/posix/system.hpp"

namespace blindfold::judge {

// Ctrl-C, or another request to end. Whoever catches it last should raise the signal again.
struct Interrupted {
  int signal = 0;
};

void throw_if_interrupted();

// Holds all that must not outlast a judging. While it lives, a signal to end becomes an exception,
// so that everything is unwound. When it goes, it kills every process that the programs have left,
// even one that has moved to a session of its own, and then removes the scratch folder.
class Supervisor {
 public:
  Supervisor();
  ~Supervisor();

  const std::filesystem::path& scratch() const { return scratch_.path(); }

 private:
  // A shell may have given us children, such as the `tee` of `2> >(tee log)`. They are not ours.
  std::vector<pid_t> inherited_;
  Scratch scratch_;
};

}  // namespace blindfold::judge
