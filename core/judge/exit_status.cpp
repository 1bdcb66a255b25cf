#include "judge/exit_status.hpp"

#include <algorithm>
#include <array>

namespace blindfold::judge {
namespace {

// A request for far too much memory is refused, so the program dies without ever having used it.
bool was_refused_memory(const ExitStatus& status) {
  constexpr std::array kComplaints{"std::bad_alloc", "MemoryError", "heap out of memory"};
  const bool died = status.stop == Stop::Crashed || status.code != 0;
  return died && std::ranges::any_of(kComplaints, [&](const char* complaint) {
           return status.errors.find(complaint) != std::string::npos;
         });
}

}  // namespace

std::optional<Outcome> fault_of(const ExitStatus& status, const Limits& limits) {
  const auto [microseconds, kilobytes] = status.usage;
  if (status.stop == Stop::UsedFiles) return Outcome{Verdict::WA, Note("judge.usedFiles")};
  if (status.stop == Stop::OutOfOutput) {
    return Outcome{Verdict::OLE, Note("judge.outputLimit", {kLongestOutput >> 20})};
  }
  if (status.stop == Stop::OutOfMemory || kilobytes > limits.megabytes * 1024 ||
      was_refused_memory(status)) {
    return Outcome{Verdict::MLE, Note("judge.memoryLimit", {limits.megabytes})};
  }
  if (status.stop == Stop::Stalled) return Outcome{Verdict::TLE, Note("judge.stalled")};
  if (status.stop == Stop::OutOfTime || microseconds > limits.milliseconds * 1000) {
    return Outcome{Verdict::TLE, Note("judge.timeLimit", {limits.milliseconds})};
  }
  if (status.stop == Stop::Crashed) {
    return Outcome{Verdict::RTE, Note("judge.crashed").about(status.cause)};
  }
  if (status.code != 0) return Outcome{Verdict::RTE, Note("judge.exitStatus", {status.code})};
  return std::nullopt;
}

}  // namespace blindfold::judge
