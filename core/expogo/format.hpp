#pragma once

#include <string>

#include "common/reader.hpp"
#include "expogo/strategies.hpp"

namespace blindfold::expogo {

// The contest has at most 100.
inline constexpr Int kMostCases = 1'000'000;

// `X Y`.
Case read_target(Reader& reader);
// `T`, then that many targets. There is always at least one, also after a fault.
std::vector<Case> read_cases(Reader& reader);

Result<std::vector<Case>> parse_input(std::string_view text);
std::string print_input(std::span<const Case> targets);

// What a contest entry prints for a whole input.
Result<std::string> solve_input(std::string_view text, const Strategy& strategy);

}  // namespace blindfold::expogo
