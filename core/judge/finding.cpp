#include "judge/finding.hpp"

#include <algorithm>

namespace blindfold::judge {

void Coverage::add(const Coverage& more) {
  cases += more.cases;
  microseconds += more.microseconds;
  peak.microseconds = std::max(peak.microseconds, more.peak.microseconds);
  peak.kilobytes = std::max(peak.kilobytes, more.peak.kilobytes);
  for (const Figure& figure : more.figures) {
    const auto known = std::ranges::find(figures, figure.name, &Figure::name);
    if (known == figures.end()) {
      figures.push_back(figure);
    } else if (figure.kind == Figure::Kind::Most) {
      known->value = std::max(known->value, figure.value);
    } else {
      known->value += figure.value;
    }
  }
}

Int Coverage::operator[](std::string_view name) const {
  const auto figure = std::ranges::find(figures, name, &Figure::name);
  return figure == figures.end() ? 0 : figure->value;
}

Report compile_error(std::string diagnostics) {
  Report report;
  report.outcome = {Verdict::CE, Note("judge.compileError")};
  report.errors = std::move(diagnostics);
  return report;
}

}  // namespace blindfold::judge
