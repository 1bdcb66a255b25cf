// What scripts/bench/verify.js races the verifier against: the same work, with a Find that scans.
#include <emscripten/bind.h>

#include "semia/oracle.hpp"
#include "semia/puzzle.hpp"

namespace blindfold::semia {
namespace {

struct ScanningSenses {
  const Grid& grid;
  Cell start;
  int tie = 0;
  int ties = 1;

  Offset find(int number) {
    const std::vector<Cell> cells = oracle::nearest(grid.numbers(), number, start);
    ties = static_cast<int>(cells.size());
    return cells[tie] - start;
  }
  int get(int down, int right) const { return grid.at(start + Offset{down, right}); }
};

int wrong_starts(unsigned seed, const std::string& strategy) {
  Random random(seed);
  const Case a_case = *Puzzle::generate(random, {strategy});
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const Grid grid = write_grid(*codebook, a_case.friends);
  const Bearings bearings(a_case.friends);
  const LegalStarts starts = legal_starts(a_case.friends);
  int wrong = 0;
  for (const int row : starts.rows) {
    for (const int column : starts.columns) {
      for (ScanningSenses senses{grid, {row, column}}; senses.tie < senses.ties; ++senses.tie) {
        wrong += seek_friends(*codebook, senses) == bearings.from(senses.start) ? 0 : 1;
      }
    }
  }
  return wrong;
}

}  // namespace

EMSCRIPTEN_BINDINGS(semia_baseline) { emscripten::function("wrongStarts", wrong_starts); }

}  // namespace blindfold::semia
