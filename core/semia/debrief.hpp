#pragma once

#include "semia/guide.hpp"

namespace blindfold::semia {

// What a round that was played by hand has to teach: after a win its lesson, and after a loss the
// slip that cost it.
struct Debrief {
  Note says;
  // The window's slots as the player laid them and as they were. Empty unless that was the slip.
  std::vector<int> laid;
  std::vector<int> right;
};

// The round must have its verdict.
Debrief debrief_of(const Session<Puzzle>& session);

}  // namespace blindfold::semia
