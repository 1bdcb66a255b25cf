#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "cli/english.hpp"
#include "cli/json.hpp"
#include "cli/report.hpp"
#include "cli/semia.hpp"
#include "judge/posix/compiler.hpp"
#include "judge/posix/supervisor.hpp"

namespace blindfold::cli {
namespace {

void print(std::string_view text) { judge::write_all(STDOUT_FILENO, text, "standard output"); }

void solve(judge::Solution& solution) {
  while (!solution.done()) {
    const std::string input = judge::read_some(STDIN_FILENO, "standard input");
    if (input.empty()) break;
    print(judge::or_refuse(solution.hear(input)));
  }
  print(judge::or_refuse(solution.finish()));
}

int judge_and_report(const Commands& puzzle, const Arguments& arguments) {
  Judgement judgement;
  try {
    judgement = puzzle.judge(arguments);
  } catch (const judge::CompileError& error) {
    judgement.report = judge::compile_error(error.diagnostics);
  }
  judge::throw_if_interrupted();
  print(arguments.json ? print_json(judgement, arguments) : print_text(judgement, arguments));
  return judgement.report.failed() ? 1 : 0;
}

// A failure is recorded like any other round, but its author should know.
int record(const Commands& puzzle, const Arguments& arguments) {
  Recorded recorded;
  try {
    recorded = puzzle.record(arguments);
  } catch (const judge::CompileError& error) {
    std::fputs(error.diagnostics.c_str(), stderr);
    recorded.outcome = judge::compile_error({}).outcome;
  }
  judge::throw_if_interrupted();
  print(recorded.text);
  const auto& [verdict, reason] = recorded.outcome;
  if (verdict == Verdict::AC) return 0;
  std::fprintf(stderr, "%s: %s\n", std::string(name_of(verdict)).c_str(), english(reason).c_str());
  return 1;
}

int run(const Arguments& arguments) {
  const auto puzzle = std::ranges::find(puzzles(), arguments.puzzle, &Commands::name);
  switch (arguments.verb) {
    case Arguments::Verb::Gen:
      print(puzzle->generate(arguments));
      break;
    case Arguments::Verb::Solve:
      solve(*puzzle->solution(arguments));
      break;
    case Arguments::Verb::Judge:
      return judge_and_report(*puzzle, arguments);
    case Arguments::Verb::Record:
      return record(*puzzle, arguments);
    case Arguments::Verb::Kit:
      print(write_kit(arguments.folder));
      break;
  }
  return 0;
}

int complain(const std::string& message) {
  std::fprintf(stderr, "blindfold: %s\n", message.c_str());
  return 2;
}

}  // namespace
}  // namespace blindfold::cli

int main(int count, char** words) {
  using namespace blindfold;
  try {
    return cli::run(cli::parse_arguments(count, words));
  } catch (const cli::Exit& exit) {
    return exit.status;
  } catch (const judge::Refusal& refusal) {
    return cli::complain(cli::english(refusal.reason));
  } catch (const judge::CompilerDied& death) {
    std::fputs(death.diagnostics.c_str(), stderr);
    return cli::complain(cli::english(Note("cli.compilerDied")));
  } catch (const std::exception& error) {
    return cli::complain(error.what());
  } catch (const judge::Interrupted& interrupted) {
    // A shell stops a loop only if its command died of the signal.
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
    return 128 + interrupted.signal;
  }
}
