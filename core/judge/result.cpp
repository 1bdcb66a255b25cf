#include "judge/result.hpp"

#include <algorithm>

namespace blindfold::judge {

void Coverage::add(const Coverage& more) {
  cases += more.cases;
  microseconds += more.microseconds;
  peak.microseconds = std::max(peak.microseconds, more.peak.microseconds);
  peak.kilobytes = std::max(peak.kilobytes, more.peak.kilobytes);
  for (const Metric& metric : more.metrics) {
    const auto known = std::ranges::find(metrics, metric.name, &Metric::name);
    if (known == metrics.end()) {
      metrics.push_back(metric);
    } else if (metric.kind == Metric::Kind::Most) {
      known->value = std::max(known->value, metric.value);
    } else {
      known->value += metric.value;
    }
  }
}

Int Coverage::operator[](std::string_view name) const {
  const auto metric = std::ranges::find(metrics, name, &Metric::name);
  return metric == metrics.end() ? 0 : metric->value;
}

void TestResult::note_exit(const ExitStatus& status) {
  errors = status.errors;
  if (status.reopened_file.empty()) return;
  remarks.push_back(Note("judge.reopenedFile").quoting(status.reopened_file));
}

Report compile_error(std::string diagnostics) {
  Report report;
  report.outcome = {Verdict::CE, Note("judge.compileError")};
  report.errors = std::move(diagnostics);
  return report;
}

}  // namespace blindfold::judge
