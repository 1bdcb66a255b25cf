#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include "cli/english.hpp"
#include "cli/report.hpp"
#include "judge/posix/files.hpp"

namespace blindfold::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const judge::Coverage& coverage, Json json) {
  for (const auto& [name, value, whole] : statistics_of(coverage)) {
    json[std::string(name)] = whole ? Json(static_cast<Int>(value)) : Json(value);
  }
  return json;
}

}  // namespace

std::map<std::string, std::string> load_catalogue() {
  std::map<std::string, std::string> catalogue;
  for (const auto& [path, text] : judge::embedded_files()) {
    if (path.ends_with("notes.json")) catalogue.merge(Json::parse(text).get<decltype(catalogue)>());
  }
  return catalogue;
}

std::string print_json(const Judgement& judgement, const Arguments& arguments) {
  const judge::Report& report = judgement.report;
  Json json{{"verdict", name_of(report.outcome.verdict)},
            {"message", message_of(report)},
            {"reason", report.outcome.reason.code}};
  if (!report.input.empty()) json["input"] = report.input;
  if (!report.state.empty()) {
    json["state"] = report.state;
    json["link"] = replay_link(arguments, report.state);
  }
  if (report.failing_set != 0) json["set"] = report.failing_set;
  if (!report.errors.empty()) json["errors"] = report.errors;
  json["seconds"] = judgement.seconds;
  json["coverage"] = json_of(
      report.coverage, {{"plannedCases", report.planned_cases}, {"outOfTime", report.out_of_time}});
  json["sets"] = Json::array();
  for (const auto& [set, coverage] : report.sets) {
    if (set != 0) json["sets"].push_back(json_of(coverage, {{"set", set}}));
  }
  // A program's output need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace blindfold::cli
