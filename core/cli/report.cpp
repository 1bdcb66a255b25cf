#include "cli/report.hpp"

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <sstream>

#include "cli/english.hpp"

namespace blindfold::cli {
namespace {

// "meanDarts" becomes "mean darts".
std::string in_words(std::string_view name) {
  std::string words;
  for (const char letter : name) {
    if (std::isupper(letter) != 0) words += ' ';
    words += static_cast<char>(std::tolower(letter));
  }
  return words;
}

// What a program wrote must not steer the terminal.
std::string as_plain_lines(std::string text) {
  std::erase_if(text,
                [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  return text.ends_with('\n') ? text : text + '\n';
}

std::string first_error(const std::string& diagnostics) {
  std::istringstream lines(diagnostics);
  for (std::string line; std::getline(lines, line);) {
    for (const char* mark : {"error:", "Error:", "undefined reference", "multiple definition"}) {
      if (line.find(mark) != std::string::npos) return ' ' + line;
    }
  }
  return {};
}

void print_statistics(std::ostream& out, const judge::Report& report) {
  constexpr int kNameWidth = 18;
  constexpr int kValueWidth = 12;
  std::vector<std::vector<Statistic>> columns;
  const bool several = report.sets.size() > 1;
  out << '\n' << std::fixed;
  if (several) out << std::setw(kNameWidth) << "";
  for (const auto& [set, coverage] : report.sets) {
    if (several) out << std::setw(kValueWidth) << "set " + std::to_string(set);
    columns.push_back(statistics_of(coverage));
  }
  if (several) out << '\n';
  for (std::size_t row = 0; row < columns.front().size(); ++row) {
    out << std::left << std::setw(kNameWidth) << in_words(columns.front()[row].name) << std::right;
    for (const auto& column : columns) {
      const Statistic& cell = column.at(row);
      out << std::setw(kValueWidth) << std::setprecision(cell.whole ? 0 : 3) << cell.value;
    }
    out << '\n';
  }
}

void print_failure(std::ostream& out, const judge::Report& report, const Arguments& arguments) {
  if (!report.errors.empty()) out << "\nStandard error:\n" << as_plain_lines(report.errors);
  out << "\nFailing input";
  if (report.failing_set != 0 && report.set_count > 1)
    out << ", from test set " << report.failing_set;
  if (report.case_number != 0) out << ", case " << report.case_number << " of its run";
  out << ":\n" << report.input;
  if (!report.state.empty()) out << "\nReplay: " << replay_link(arguments, report.state) << '\n';
}

}  // namespace

std::vector<Statistic> statistics_of(const judge::Coverage& coverage) {
  const auto per_case = [&](double total) {
    return coverage.cases > 0 ? total / coverage.cases : 0;
  };
  std::vector<Statistic> all{{"cases", static_cast<double>(coverage.cases)}};
  for (const auto& [name, kind, total] : coverage.metrics) {
    const bool mean = kind == judge::Metric::Kind::MeanPerCase;
    const auto value = static_cast<double>(total);
    all.push_back({name, mean ? per_case(value) : value, !mean});
  }
  all.push_back({"msPerCase", per_case(coverage.microseconds / 1000.0), false});
  all.push_back({"longestRunMs", coverage.peak.microseconds / 1000.0, false});
  return all;
}

std::string message_of(const judge::Report& report) {
  std::string message = english(report.outcome.reason);
  if (report.outcome.verdict == Verdict::CE) message += first_error(report.errors);
  for (const Note& remark : report.remarks) message += ' ' + english(remark);
  if (report.out_of_time) message += ' ' + english(Note("cli.raiseBudget"));
  return message;
}

std::string replay_link(const Arguments& arguments, std::string_view state) {
  const std::string site = arguments.site.substr(0, arguments.site.find('#'));
  return site + "#puzzle=" + arguments.puzzle + "&mode=watch&state=" + std::string(state);
}

std::string print_text(const Judgement& judgement, const Arguments& arguments) {
  const judge::Report& report = judgement.report;
  std::ostringstream out;
  out << name_of(report.outcome.verdict) << ": ";
  if (report.outcome.verdict == Verdict::CE) {
    out << english(report.outcome.reason) << "\n\n" << as_plain_lines(report.errors);
    return out.str();
  }
  out << message_of(report) << '\n';
  if (report.failed()) {
    print_failure(out, report, arguments);
  } else {
    print_statistics(out, report);
  }
  return out.str();
}

}  // namespace blindfold::cli
