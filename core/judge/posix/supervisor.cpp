#include "judge/posix/supervisor.hpp"

#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <atomic>
#include <csignal>

#include "judge/posix/processes.hpp"

namespace blindfold::judge {
namespace {

std::atomic<int> interrupting_signal = 0;

void remember(int signal) { interrupting_signal = signal; }

// Gives the children that there are already.
std::vector<pid_t> take_charge() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // `nohup` means it.
    if (std::signal(signal, remember) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
  // Orphans become our children instead of init's, so we can find them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  return own_children();
}

}  // namespace

void throw_if_interrupted() {
  if (interrupting_signal != 0) throw Interrupted{interrupting_signal};
}

Supervisor::Supervisor() : inherited_(take_charge()) {}

Supervisor::~Supervisor() {
  // Each round orphans the next generation.
  for (bool more = true; more;) {
    more = false;
    for (const pid_t child : own_children()) {
      if (std::ranges::count(inherited_, child) > 0 || kill(child, SIGKILL) != 0) continue;
      waitpid(child, nullptr, 0);
      more = true;
    }
  }
}

}  // namespace blindfold::judge
