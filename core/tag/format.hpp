#pragma once

#include <string>

#include "common/reader.hpp"
#include "common/verdict.hpp"
#include "tag/cases.hpp"

namespace blindfold::tag {

// An input holds one case. It is legal unless the reader has failed.
Case read_case(Reader& reader);
Result<Case> parse_input(std::string_view text);

std::string print_input(const Case& a_case);
// The numbers of that input, in order.
std::vector<Int> numbers_of(const Case& a_case);

// What a contest entry prints for an input.
Result<std::string> solve_input(std::string_view text);

// The verdict on a contestant's output.
Outcome check_output(const Case& a_case, std::string_view output);

}  // namespace blindfold::tag
