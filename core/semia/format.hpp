#pragma once

#include <string>

#include "common/reader.hpp"
#include "semia/cases.hpp"

// The contest's text formats, and the numbers of a share code.
namespace blindfold::semia {

// Run 1's input: the start, then a line for each friend. There may be as many friends as `options`
// asks for, or the contest's nine.
Case read_case(Reader& reader, const Options& options);
std::string print_case(const Case& a_case);

// Run 1's output, which is run 2's input: the grid, then the start.
struct Handover {
  Grid grid;
  Cell start;
};
Handover read_handover(Reader& reader);
std::string print_handover(const Grid& grid, Cell start);

// Run 2's output.
std::string print_answer(Answer answer, int friends);

std::vector<Int> save_case(const Case& a_case);
Case load_case(Reader& reader);

}  // namespace blindfold::semia
