#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/puzzles.hpp"
#include "common/text.hpp"
#include "judge/posix/system.hpp"

namespace blindfold::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  blindfold gen expogo --seed 7 | blindfold solve expogo
  blindfold judge semia --strategy wheel
  blindfold judge semia solution.cpp
  blindfold judge bullseye solution.py
  blindfold judge tag -- node solution.js
  blindfold record semia --seed 7 solution.cpp > mine.blindfold

Exit status: 0 for success or AC, 1 for another verdict, 2 for bad input or usage.)";

template <class Names>
std::string listed(const Names& names) {
  std::string text;
  for (const std::string_view name : names) text += (text.empty() ? "" : ", ") + std::string(name);
  return text;
}

CLI::Validator between(Int low, Int high) { return CLI::Range(low, high).description(""); }

// The options that every verb with a puzzle has.
CLI::App& add_verb(CLI::App& app, Arguments& arguments, Arguments::Verb verb, const char* name,
                   const char* description) {
  CLI::App& command = *app.add_subcommand(name, description);
  command.callback([&arguments, verb] { arguments.verb = verb; });
  std::vector<std::string> names;
  std::string strategies = "Strategies, the default first:";
  for (const Commands& puzzle : puzzles()) {
    names.emplace_back(puzzle.name);
    strategies += "\n  " + names.back() + ": " + listed(puzzle.strategies);
  }
  const bool built_in = verb == Arguments::Verb::Solve || verb == Arguments::Verb::Judge;
  command.footer(built_in ? strategies : "");
  command.add_option("puzzle", arguments.puzzle, listed(names))
      ->required()
      ->type_name("")
      ->transform(CLI::IsMember(names, CLI::ignore_case).description(""));
  command
      .add_option(
          "--level,--friends", arguments.options.level,
          "How large a case is: a test set, a size of Tag, or the number of Semia's friends")
      ->check(between(1, 99));
  if (!built_in) return command;
  command.add_option("--strategy", arguments.options.strategy, "A built-in strategy");
  command
      .add_option("--numbers", arguments.options.parameter, "How many numbers Semia's spirit uses")
      ->check(between(1, 99));
  return command;
}

void add_seed(CLI::App& command, Arguments& arguments, const char* description) {
  const auto take = [&arguments](const std::string& text) {
    arguments.seed = judge::or_refuse(parse_seed(text));
  };
  command.add_option_function<std::string>("--seed", take, description)->type_name("INT");
}

// What --std takes, and what the compiler is then told.
std::map<std::string, std::string> standards() {
  std::map<std::string, std::string> all;
  for (const std::string year : {"11", "14", "17", "20", "23"}) {
    all[year] = all["gnu++" + year] = "gnu++" + year;
    all["c++" + year] = "c++" + year;
  }
  return all;
}

void add_solution_options(CLI::App& command, Arguments& arguments) {
  command
      .add_option("source", arguments.source,
                  "A .cpp, .py or .java file. Or end with -- and any command")
      ->type_name("");
  command
      .add_option("--std", arguments.standard,
                  "The C++ standard, as in 17 or c++17 (20, or else 17)")
      ->type_name("STANDARD")
      ->transform(CLI::CheckedTransformer(standards(), CLI::ignore_case).description(""));
  command.add_option("--time-limit", arguments.limits.milliseconds, "Processor time for one run")
      ->type_name("MS")
      ->check(between(1, 600'000));
  command.add_option("--memory-limit", arguments.limits.megabytes, "Memory for one run")
      ->type_name("MB")
      ->check(between(16, 1 << 20));
}

CLI::Option* add_input(CLI::App& command, Arguments& arguments) {
  return command
      .add_option("--input", arguments.input_file, "Your own input file, or - for standard input")
      ->type_name("FILE");
}

void add_record_options(CLI::App& record, Arguments& arguments) {
  add_solution_options(record, arguments);
  add_seed(record, arguments, "The seed of the case, as for gen (1)");
  add_input(record, arguments)->excludes("--seed");
}

void add_judge_options(CLI::App& judge, Arguments& arguments) {
  add_solution_options(judge, arguments);
  add_seed(judge, arguments, "The seed of the cases (1)");
  auto* cases = judge.add_option("--cases", arguments.cases, "How many cases in each test set")
                    ->check(between(1, judge::kMostCases));
  auto* sets = judge.add_option("--set", arguments.sets, "Only these test sets, as in 1,2")
                   ->delimiter(',')
                   ->allow_extra_args(false)
                   ->excludes("--level");
  add_input(judge, arguments)->excludes(cases, sets);
  const std::string budget = std::to_string(judge::kBudgetSeconds);
  judge
      .add_option("--budget", arguments.budget,
                  "Stop after this long, once the least coverage is reached (" + budget + ")")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.001, 1e6).description(""));
  judge.add_option("--jobs", arguments.threads, "How many runs at once (one for each core)")
      ->check(between(1, 256));
  judge.add_option("--site", arguments.site, "The playground that replay links open")
      ->type_name("URL")
      ->capture_default_str();
  judge.add_flag("--json", arguments.json, "Print one JSON object");
}

void describe(CLI::App& app, Arguments& arguments) {
  using enum Arguments::Verb;
  app.set_version_flag("--version", "blindfold " BLINDFOLD_VERSION);
  app.require_subcommand(0, 1);
  CLI::App& gen = add_verb(app, arguments, Gen, "gen", "Print a case in the contest's format");
  add_seed(gen, arguments, "The same seed gives the same case (a random one)");
  gen.add_flag("--state", arguments.state,
               "Print its share code, for the element's state attribute");
  add_verb(app, arguments, Solve, "solve", "Answer standard input, as a contest solution would")
      .add_option("--run", arguments.run, "Which of Semia's two runs: 1 or 2")
      ->check(between(1, 2));
  add_judge_options(add_verb(app, arguments, Judge, "judge", "Judge a solution or a strategy"),
                    arguments);
  add_record_options(add_verb(app, arguments, Record, "record",
                              "Print what a solution does on one case, for the element's src"),
                     arguments);
  app.add_subcommand("kit", "Write Semia's template, headers and sample grader to a folder")
      ->callback([&arguments] { arguments.verb = Kit; })
      ->add_option("folder", arguments.folder, "Where to write them")
      ->capture_default_str();
  app.footer(kExamples);
}

void check_combination(const CLI::App& app, const Arguments& arguments) {
  if (app.get_subcommands().empty())
    throw CLI::RequiredError("One of gen, solve, judge, record or kit");
  const bool semia = arguments.puzzle == "semia";
  if (arguments.verb == Arguments::Verb::Solve && semia && arguments.run == 0) {
    throw CLI::RequiredError("Semia has two runs, so --run 1 or --run 2");
  }
  if (!semia && arguments.run != 0) throw CLI::ValidationError("--run is for Semia alone");
  if (!semia && arguments.options.parameter != 0) {
    throw CLI::ValidationError("--numbers is for Semia alone");
  }
  const bool records = arguments.verb == Arguments::Verb::Record;
  if (arguments.verb != Arguments::Verb::Judge && !records && !arguments.command.empty()) {
    throw CLI::ValidationError("Only judge and record take a command after --");
  }
  if (records && arguments.source.empty() == arguments.command.empty()) {
    throw CLI::ValidationError("Give one thing to record: a source file, or a command after --");
  }
}

}  // namespace

Arguments parse_arguments(int count, char** words) {
  Arguments arguments;
  char** const end = words + count;
  char** const dashes = std::find(words + 1, end, std::string_view("--"));
  if (dashes != end) arguments.command.assign(dashes + 1, end);

  CLI::App app("Make, solve and judge cases of contest puzzles.", "blindfold");
  describe(app, arguments);
  try {
    app.parse(static_cast<int>(dashes - words), words);
    check_combination(app, arguments);
  } catch (const CLI::ParseError& error) {
    throw Exit{app.exit(error) == 0 ? 0 : 2};
  }
  return arguments;
}

}  // namespace blindfold::cli
