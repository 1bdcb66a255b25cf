#include "judge/posix/processes.hpp"

#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#endif

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include "common/text.hpp"

namespace blindfold::judge {
namespace {

struct Status {
  bool running = false;
  Int parent = 0;
  Usage usage;
};

#ifdef __APPLE__

std::vector<pid_t> all_processes() {
  constexpr int kRoomForNewOnes = 64;
  std::vector<pid_t> all(std::max(proc_listallpids(nullptr, 0), 0) + kRoomForNewOnes);
  const int count = proc_listallpids(all.data(), static_cast<int>(all.size() * sizeof(pid_t)));
  all.resize(std::max(count, 0));
  return all;
}

// Nothing if the process has just ended.
std::optional<Status> status_of(pid_t id) {
  proc_taskallinfo info{};
  if (proc_pidinfo(id, PROC_PIDTASKALLINFO, 0, &info, sizeof info) <= 0) return std::nullopt;
  const proc_taskinfo& task = info.ptinfo;
  // The times are in ticks, which are nanoseconds on Intel alone.
  mach_timebase_info_data_t tick{};
  mach_timebase_info(&tick);
  const auto nanoseconds = (task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom;
  return Status{
      task.pti_numrunning > 0,
      info.pbsd.pbi_ppid,
      {static_cast<Int>(nanoseconds / 1000), static_cast<Int>(task.pti_resident_size / 1024)}};
}

bool is_napping(pid_t /*id*/) { return false; }

#else

std::vector<pid_t> all_processes() {
  std::vector<pid_t> all;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const std::optional<Int> id = parse_integer(entry.path().filename().native());
    if (id) all.push_back(static_cast<pid_t>(*id));
  }
  return all;
}

// Nothing if the process has just ended. The fields are numbered as in proc(5).
std::optional<Status> status_of(pid_t id) {
  std::string line;
  std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), line);
  // Field 2 is the program's name in brackets, and may hold spaces and brackets of its own.
  std::istringstream rest(line.substr(line.rfind(')') + 1));
  const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
  constexpr int kFirstField = 3;
  constexpr int kResidentPages = 24;
  if (fields.size() <= kResidentPages - kFirstField) return std::nullopt;
  const auto field = [&](int number) {
    return parse_integer(fields[number - kFirstField]).value_or(0);
  };
  const Int ticks = field(14) + field(15) + field(16) + field(17);
  return Status{fields[0] == "R" || fields[0] == "D",
                field(4),
                {ticks * 1'000'000 / sysconf(_SC_CLK_TCK),
                 field(kResidentPages) * sysconf(_SC_PAGESIZE) / 1024}};
}

bool is_napping(pid_t id) {
  std::string kernel_function;
  std::ifstream("/proc/" + std::to_string(id) + "/wchan") >> kernel_function;
  return kernel_function.find("nanosleep") != std::string::npos;
}

#endif

}  // namespace

GroupStats stats_of_group(pid_t group) {
  GroupStats stats;
  for (const pid_t id : all_processes()) {
    const std::optional<Status> status = getpgid(id) == group ? status_of(id) : std::nullopt;
    if (!status) continue;
    ++stats.processes;
    stats.running = stats.running || status->running;
    stats.napping = stats.napping || (!status->running && is_napping(id));
    stats.usage.microseconds += status->usage.microseconds;
    // A sum would count twice what forked processes share.
    stats.usage.kilobytes = std::max(stats.usage.kilobytes, status->usage.kilobytes);
  }
  return stats;
}

std::vector<pid_t> own_children() {
  std::vector<pid_t> children = all_processes();
  std::erase_if(children, [](pid_t id) {
    const std::optional<Status> status = status_of(id);
    return !status || status->parent != getpid();
  });
  return children;
}

}  // namespace blindfold::judge
