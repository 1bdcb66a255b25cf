#include "judge/posix/processes.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include "common/text.hpp"

namespace blindfold::judge {
namespace {

std::vector<pid_t> all_processes() {
  std::vector<pid_t> all;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const std::optional<Int> id = parse_integer(entry.path().filename().native());
    if (id) all.push_back(static_cast<pid_t>(*id));
  }
  return all;
}

struct Status {
  char state = 0;
  Int parent = 0;
  Usage usage;
};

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
  return Status{fields[0][0],
                field(4),
                {ticks * 1'000'000 / sysconf(_SC_CLK_TCK),
                 field(kResidentPages) * sysconf(_SC_PAGESIZE) / 1024}};
}

}  // namespace

GroupStats stats_of_group(pid_t group) {
  GroupStats stats;
  for (const pid_t id : all_processes()) {
    const std::optional<Status> status = getpgid(id) == group ? status_of(id) : std::nullopt;
    if (!status) continue;
    ++stats.processes;
    stats.running = stats.running || status->state == 'R' || status->state == 'D';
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
