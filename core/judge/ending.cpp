#include "judge/ending.hpp"

#include <algorithm>
#include <array>

namespace blindfold::judge {
namespace {

// A request for far too much memory is refused, so the program dies without ever having used it.
bool was_refused_memory(const Ending& ending) {
  constexpr std::array kComplaints{"std::bad_alloc", "MemoryError", "heap out of memory"};
  const bool died = ending.stop == Stop::Crashed || ending.status != 0;
  return died && std::ranges::any_of(kComplaints, [&](const char* complaint) {
           return ending.errors.find(complaint) != std::string::npos;
         });
}

}  // namespace

std::optional<Outcome> fault_of(const Ending& ending, const Limits& limits) {
  const auto [microseconds, kilobytes] = ending.usage;
  if (ending.stop == Stop::UsedFiles) return Outcome{Verdict::WA, Note("judge.usedFiles")};
  if (ending.stop == Stop::OutOfOutput) {
    return Outcome{Verdict::OLE, Note("judge.outputLimit", {kLongestOutput >> 20})};
  }
  if (ending.stop == Stop::OutOfMemory || kilobytes > limits.megabytes * 1024 ||
      was_refused_memory(ending)) {
    return Outcome{Verdict::MLE, Note("judge.memoryLimit", {limits.megabytes})};
  }
  if (ending.stop == Stop::Stalled) return Outcome{Verdict::TLE, Note("judge.stalled")};
  if (ending.stop == Stop::OutOfTime || microseconds > limits.milliseconds * 1000) {
    return Outcome{Verdict::TLE, Note("judge.timeLimit", {limits.milliseconds})};
  }
  if (ending.stop == Stop::Crashed) {
    return Outcome{Verdict::RTE, Note("judge.crashed").quoting(ending.cause)};
  }
  if (ending.status != 0) return Outcome{Verdict::RTE, Note("judge.exitStatus", {ending.status})};
  return std::nullopt;
}

}  // namespace blindfold::judge
