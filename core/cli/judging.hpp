#pragma once

#include "cli/puzzles.hpp"
#include "judge/posix/pool.hpp"

// What the arguments mean to the judge, whatever the puzzle.
namespace blindfold::cli {

std::uint64_t random_seed();

// Whether it is a strategy that is judged. It refuses anything but one thing to judge.
bool is_built_in(const Arguments& arguments);

// The text of --input, if it is given.
std::optional<std::string> input_for(const Arguments& arguments);
judge::Request request_for(const Arguments& arguments, const judge::Layout& layout);
judge::Limits limits_for(const Arguments& arguments, const judge::Limits& contest);
int threads_for(const Arguments& arguments);

// The command, or the source compiled.
judge::Program program_for(const Arguments& arguments, const judge::Limits& limits,
                           const std::filesystem::path& scratch);

// The result of a test that runs on this thread, with the processor time that it took.
judge::TestResult timed(const std::function<judge::TestResult()>& test);

}  // namespace blindfold::cli
