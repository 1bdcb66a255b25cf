#include "cli/judging.hpp"

#include <sched.h>
#include <unistd.h>

#include <ctime>
#include <random>
#include <thread>

#include "cli/progress.hpp"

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
  if (!arguments.standard.empty() && !given[1]) throw judge::Refusal{Note("cli.stdNeedsCpp")};
  return given[0];
}

std::optional<std::string> input_for(const Arguments& arguments) {
  if (arguments.input_file.empty()) return std::nullopt;
  if (arguments.input_file == "-") return judge::read_input(STDIN_FILENO, "standard input");
  return judge::read_file(arguments.input_file);
}

judge::Request request_for(const Arguments& arguments, const judge::Layout& layout) {
  judge::Request request{.cases = arguments.cases, .sets = arguments.sets};
  request.seed = arguments.seed.value_or(request.seed);
  request.options = arguments.options;
  request.budgeted = arguments.budget != 0 || !is_built_in(arguments);
  request.budget_seconds = arguments.budget;
  request.previews = !is_built_in(arguments);
  // Where there are several test sets, they are the puzzle's levels.
  if (layout.sets > 1 && arguments.options.level != 0) request.sets = {arguments.options.level};
  request.input = input_for(arguments);
  return request;
}

judge::Limits limits_for(const Arguments& arguments, const judge::Limits& contest) {
  const auto [milliseconds, megabytes] = arguments.limits;
  return {milliseconds != 0 ? milliseconds : contest.milliseconds,
          megabytes != 0 ? megabytes : contest.megabytes};
}

int threads_for(const Arguments& arguments) {
  return arguments.threads != 0 ? arguments.threads : usable_cores();
}

judge::Program program_for(const Arguments& arguments, const judge::Limits& limits,
                           const std::filesystem::path& scratch) {
  if (!arguments.command.empty()) return judge::program_of(arguments.command, limits);
  const judge::Source source(arguments.source);
  const Progress progress("Compiling…");
  if (source.language == judge::Language::Cpp)
    return judge::compile_cpp(source, scratch, {arguments.standard});
  if (!arguments.standard.empty()) throw judge::Refusal{Note("cli.stdNeedsCpp")};
  if (source.language == judge::Language::Python) return judge::compile_python(source, scratch);
  return judge::compile_java(source, scratch, limits);
}

judge::TestResult timed(const std::function<judge::TestResult()>& test) {
  const Int start = thread_microseconds();
  judge::TestResult result = test();
  const Int spent = thread_microseconds() - start;
  result.coverage.add({.microseconds = spent, .peak = {spent}});
  return result;
}

}  // namespace blindfold::cli
