#pragma once

#include "cli/judging.hpp"
#include "cli/listing.hpp"
#include "cli/progress.hpp"
#include "common/round.hpp"
#include "judge/posix/pool.hpp"
#include "judge/record.hpp"

// The verbs, for any puzzle.
namespace blindfold::cli {

template <Puzzle P>
std::string generate(const Arguments& arguments) {
  Random random(arguments.seed ? *arguments.seed : random_seed());
  const auto a_case = judge::or_refuse(P::generate(random, arguments.options));
  return arguments.state ? Round<P>(a_case).code() + '\n' : P::print(a_case);
}

template <judge::Contest C>
judge::Plan<C> plan_for(const Arguments& arguments) {
  return judge::or_refuse(judge::Plan<C>::of(request_for(arguments, C::layout)));
}

template <judge::Contest C>
Judgement run_plan(judge::Plan<C> plan, const Arguments& arguments,
                   typename judge::Pool<C>::Judge judge_test) {
  const auto start = std::chrono::steady_clock::now();
  const Progress progress;
  const judge::Limits limits = limits_for(arguments, C::limits);
  judge::Report report = judge::Pool<C>(std::move(plan), std::move(judge_test))
                             .run(threads_for(arguments), [&](const judge::Standing& standing) {
                               progress.show(standing, limits);
                             });
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return {std::move(report), elapsed.count()};
}

template <judge::Contest C, class Solution>
Judgement judge_streams(const Arguments& arguments) {
  judge::Plan<C> plan = plan_for<C>(arguments);
  const judge::Limits limits = limits_for(arguments, C::limits);
  if (is_built_in(arguments)) {
    const auto& strategy =
        *judge::or_refuse(strategy_named<typename C::Puzzle>(arguments.options.strategy));
    return run_plan(std::move(plan), arguments, [&](const auto& cases, const judge::Pace&) {
      return timed([&] {
        typename C::Referee referee(cases, limits);
        Solution solution(strategy);
        return referee.finish(judge::converse(solution, referee));
      });
    });
  }
  const judge::Supervisor supervisor;
  const judge::Program program = program_for(arguments, limits, supervisor.scratch());
  return run_plan(std::move(plan), arguments, [&](const auto& cases, const judge::Pace& pace) {
    typename C::Referee referee(cases, limits);
    return referee.finish(judge::run(program, limits, referee, pace.tick));
  });
}

// The first case of the input, or the one that `gen` deals.
template <Puzzle P>
typename P::Case case_to_record(const Arguments& arguments) {
  const std::optional<std::string> input = input_for(arguments);
  const Round<P> round =
      judge::or_refuse(input ? Round<P>::from_input(*input, arguments.options)
                             : Round<P>::from_seed(arguments.seed.value_or(1), arguments.options));
  if (!P::is_contest_case(round.the_case())) throw judge::Refusal{Note("recording.contestCase")};
  return round.the_case();
}

template <judge::Contest C>
Recorded record_streams(const Arguments& arguments) {
  using P = typename C::Puzzle;
  const judge::Limits limits = limits_for(arguments, C::limits);
  typename C::Referee referee({case_to_record<P>(arguments)}, limits);
  const judge::Supervisor supervisor;
  const judge::Program program = program_for(arguments, limits, supervisor.scratch());
  const judge::TestResult result = referee.finish(judge::run(program, limits, referee, [] {}));
  return {judge::recording_of<P>(referee, result), result.outcome};
}

// For a puzzle whose solutions are programs that use standard input and output.
template <judge::Contest C, class Solution>
Commands commands_for(Listed<C, Solution> /*puzzle*/) {
  using P = typename C::Puzzle;
  const auto solution = [](const Arguments& arguments) -> std::unique_ptr<judge::Solution> {
    return std::make_unique<Solution>(
        *judge::or_refuse(strategy_named<P>(arguments.options.strategy)));
  };
  return {P::name,  kNamesIn<P::strategies>,    generate<P>,
          solution, judge_streams<C, Solution>, record_streams<C>};
}

}  // namespace blindfold::cli
