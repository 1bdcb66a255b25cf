#include "cli/semia.hpp"

#include "cli/commands.hpp"
#include "judge/posix/files.hpp"
#include "semia/posix/submission.hpp"

namespace blindfold::cli {
namespace {

using Boards = std::vector<semia::Board>;

std::unique_ptr<judge::Solution> solution(const Arguments& arguments) {
  return std::make_unique<semia::Solution>(arguments.run, arguments.options);
}

semia::Submission compile(const Arguments& arguments, const judge::Supervisor& supervisor,
                          const judge::Limits& limits) {
  if (!arguments.command.empty()) throw judge::Refusal{Note("cli.noCommand")};
  if (arguments.options.parameter != 0) throw judge::Refusal{Note("cli.numbersNeedStrategy")};
  if (judge::or_refuse(semia::friend_count(arguments.options)) != semia::kMostFriends) {
    throw judge::Refusal{Note("cli.nineFriends")};
  }
  const judge::Source source(arguments.source);
  if (source.language != judge::Language::Cpp) throw judge::Refusal{Note("cli.noCommand")};
  const Progress progress("Compiling…");
  return {source, arguments.standard, supervisor.scratch(), limits};
}

Judgement judge_semia(const Arguments& arguments) {
  auto plan = plan_for<semia::Contest>(arguments);
  if (is_built_in(arguments)) {
    return run_plan(std::move(plan), arguments, [&](const Boards& boards, const judge::Pace&) {
      return timed([&] { return semia::judge_strategy(boards.front(), arguments.options); });
    });
  }
  const judge::Limits limits = limits_for(arguments, semia::Contest::limits);
  const judge::Supervisor supervisor;
  semia::Submission submission = compile(arguments, supervisor, limits);
  return run_plan(std::move(plan), arguments, [&](const Boards& boards, const judge::Pace& pace) {
    semia::Referee referee(boards, limits);
    return submission.play(referee, pace);
  });
}

Recorded record_semia(const Arguments& arguments) {
  const judge::Limits limits = limits_for(arguments, semia::Contest::limits);
  semia::Referee referee({semia::whole_board(case_to_record<semia::Puzzle>(arguments))}, limits);
  referee.record();
  const judge::Supervisor supervisor;
  semia::Submission submission = compile(arguments, supervisor, limits);
  const Progress progress("Recording every start…");
  const std::atomic<bool> out_of_time = false;
  const judge::TestResult result = submission.play(referee, {[] {}, out_of_time});
  return {referee.recording(), result.outcome};
}

}  // namespace

Commands commands_for(Listed<semia::Contest, semia::Solution> /*puzzle*/) {
  using semia::Puzzle;
  return {Puzzle::name, kNamesIn<Puzzle::strategies>, generate<Puzzle>, solution, judge_semia,
          record_semia};
}

std::string write_kit(const std::filesystem::path& folder) {
  std::map<std::filesystem::path, std::string_view> files;
  for (const auto& [path, text] : judge::embedded_files()) {
    if (!path.starts_with("semia/kit/")) continue;
    const std::filesystem::path file = folder / std::filesystem::path(path).filename();
    if (exists(file) && judge::read_file(file) != text) {
      throw judge::Refusal{Note("cli.fileExists").quoting(file.filename().native())};
    }
    files[file] = text;
  }
  std::string paths;
  for (const auto& [file, text] : files) {
    judge::write_file(file, text);
    paths += file.native() + '\n';
  }
  return paths;
}

}  // namespace blindfold::cli
