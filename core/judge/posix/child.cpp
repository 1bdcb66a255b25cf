#include "judge/posix/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "judge/posix/usage.hpp"

extern char** environ;

namespace blindfold::judge {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// `env` does this, but we could then not tell its failure to start a program from the program's.
std::vector<std::string> environment_with(std::vector<std::string> settings) {
  const std::ptrdiff_t given = std::ssize(settings);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto replaces = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::none_of(settings.begin(), settings.begin() + given, replaces)) {
      settings.emplace_back(*entry);
    }
  }
  return settings;
}

std::string find_on_path(const std::string& name) {
  const char* path = std::getenv("PATH");
  if (name.find('/') != std::string::npos || path == nullptr) return name;
  for (std::string_view rest = path; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    const std::filesystem::path file = std::filesystem::path(folder) / name;
    if (access(file.c_str(), X_OK) == 0 && is_regular_file(file)) return absolute(file);
  }
  throw Refusal{Note("cli.noProgram").quoting(name)};
}

void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// All that the new process needs, made beforehand: between vfork and exec it may not allocate.
struct Launch {
  const Program& program;
  const Limits& limits;
  const std::vector<int>& descriptors;
  std::string file = find_on_path(program.command.front());
  std::vector<std::string> environment = environment_with(program.environment);
  std::vector<char*> arguments = pointers_to(program.command);
  std::vector<char*> variables = pointers_to(environment);
  std::vector<int> copies = descriptors;
  // Carries errno back if exec fails. Memory cannot, since on macOS vfork is fork.
  Pipe failure = open_pipe(Flow::FromChild);
};

[[noreturn]] void become(Launch& launch) {
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  // By way of copies, since one's old number may be another's new one.
  const int count = static_cast<int>(launch.copies.size());
  const int failure = fcntl(launch.failure.theirs.number(), F_DUPFD_CLOEXEC, count);
  for (int& copy : launch.copies) copy = fcntl(copy, F_DUPFD_CLOEXEC, count);
  for (int number = 0; number < count; ++number) dup2(launch.copies[number], number);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  set_limit(RLIMIT_CORE, 0);
  // As in a contest, the stack may take all the memory.
  set_limit(RLIMIT_STACK, launch.limits.megabytes << 20);
  if (launch.program.sealed) set_limit(RLIMIT_FSIZE, 0);
  if (launch.program.folder.empty() || chdir(launch.program.folder.c_str()) == 0) {
    execve(launch.file.c_str(), launch.arguments.data(), launch.variables.data());
  }
  const int error = errno;
  _exit(write(failure, &error, sizeof error) < 0 ? 126 : 127);
}

// posix_spawn cannot set limits, and fork is slow in a process that has busy threads.
pid_t spawn(Launch& launch) {
  const pid_t id = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (id == 0) become(launch);
  return checked(id, "vfork");
}

// Waits until the new process has become the program, and gives 0, or has failed to.
int error_of(Launch& launch) {
  launch.failure.theirs.close();
  const int ours = launch.failure.ours.number();
  fcntl(ours, F_SETFL, 0);
  int error = 0;
  return read(ours, &error, sizeof error) > 0 ? error : 0;
}

std::string cause_of(int signal) {
  if (signal == SIGABRT || signal == SIGILL || signal == SIGTRAP) return "crash.abort";
  if (signal == SIGSEGV || signal == SIGBUS) return "crash.address";
  return signal == SIGFPE ? "crash.division" : strsignal(signal);
}

}  // namespace

Child::Child(const Program& program, const Limits& limits, const std::vector<int>& descriptors) {
  Launch launch{program, limits, descriptors};
  id_ = spawn(launch);
  if (const int error = error_of(launch)) {
    reap();
    errno = error;
    checked(-1, program.command.front());
  }
#ifdef SYS_pidfd_open
  end_signal_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
#endif
}

Child::~Child() {
  if (id_ != 0) reap();
}

// It stays a zombie until it is reaped, so that nobody else can be given its group's number.
bool Child::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

ExitStatus Child::reap() {
  const pid_t id = std::exchange(id_, 0);
  kill(-id, SIGKILL);
  int status = 0;
  rusage used{};
  wait4(id, &status, 0, &used);
  while (waitpid(-id, nullptr, 0) > 0) {
  }
  // A child's peak memory starts from its parent's, so up to ours it says nothing.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return exit_status_of(
      status, {microseconds_of(used), used.ru_maxrss > own.ru_maxrss ? kilobytes_of(used) : 0});
}

ExitStatus exit_status_of(int status, Usage usage) {
  if (WIFEXITED(status)) return {Stop::Exited, WEXITSTATUS(status), usage};
  if (WTERMSIG(status) == SIGXFSZ) return {Stop::UsedFiles, 0, usage};
  return {Stop::Crashed, 0, usage, cause_of(WTERMSIG(status))};
}

}  // namespace blindfold::judge
