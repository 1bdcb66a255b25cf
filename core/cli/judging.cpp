#include "cli/judging.hpp"

#include <sched.h>
#include <unistd.h>

#include <ctime>
#include <random>
#include <thread>

#include "cli/progress.hpp"
#include "common/text.hpp"
#include "judge/posix/compiler.hpp"

namespace blindfold::cli {
namespace {

// A container may let us use fewer than the machine has.
int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max<int>(1, std::thread::hardware_concurrency());
}

Int thread_microseconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return Int{time.tv_sec} * 1'000'000 + time.tv_nsec / 1000;
}

}  // namespace

std::uint64_t random_seed() { return std::random_device()(); }

bool is_built_in(const Arguments& arguments) {
  const std::array given{!arguments.options.strategy.empty(), !arguments.source.empty(),
                         !arguments.command.empty()};
  if (std::ranges::count(given, true) != 1) throw judge::Refusal{Note("cli.whatToJudge")};
  return given[0];
}

judge::Request request_for(const Arguments& arguments, const judge::Layout& layout) {
  judge::Request request{.cases = arguments.cases, .sets = arguments.sets};
  request.seed = arguments.seed.value_or(request.seed);
  request.options = arguments.options;
  // Where there are several test sets, they are the puzzle's levels.
  if (layout.sets > 1 && arguments.options.level != 0) request.sets = {arguments.options.level};
  if (arguments.input_file == "-") {
    request.input = judge::read_input(STDIN_FILENO, "standard input");
  } else if (!arguments.input_file.empty()) {
    request.input = judge::read_file(arguments.input_file);
  }
  return request;
}

judge::Limits limits_for(const Arguments& arguments, const judge::Limits& contest) {
  const auto [milliseconds, megabytes] = arguments.limits;
  return {milliseconds != 0 ? milliseconds : contest.milliseconds,
          megabytes != 0 ? megabytes : contest.megabytes};
}

judge::Schedule schedule_for(const Arguments& arguments, const judge::Layout& layout) {
  judge::Schedule schedule{.threads = arguments.threads != 0 ? arguments.threads : usable_cores()};
  if (arguments.budget != 0) {
    schedule.budget = std::chrono::duration<double>(arguments.budget);
  } else if (!is_built_in(arguments)) {
    const double share = static_cast<double>(arguments.cases) / layout.cases_per_set;
    schedule.budget = std::chrono::seconds(judge::kBudgetSeconds) * std::max(1.0, share);
  }
  return schedule;
}

std::filesystem::path source_of(const Arguments& arguments) {
  constexpr std::array<std::string_view, 4> kExtensions{".cpp", ".cc", ".cxx", ".c++"};
  std::filesystem::path source = arguments.source;
  if (!index_of(source.extension().native(), kExtensions)) {
    throw judge::Refusal{Note("cli.notCpp").quoting(source.filename().native())};
  }
  // A file that cannot be read is a mistake of usage, not a compile error.
  const std::string text = judge::read_file(source);
  if (const Failure failure = Reader(text).failure()) throw judge::Refusal{*failure};
  return source;
}

judge::Program program_for(const Arguments& arguments, const std::filesystem::path& scratch) {
  if (!arguments.command.empty()) return {arguments.command};
  const Progress progress("Compiling…");
  return judge::compile({source_of(arguments)}, scratch);
}

judge::TestResult timed(const std::function<judge::TestResult()>& test) {
  const Int start = thread_microseconds();
  judge::TestResult result = test();
  const Int spent = thread_microseconds() - start;
  result.coverage.add({.microseconds = spent, .peak = {spent}});
  return result;
}

}  // namespace blindfold::cli
