#pragma once

#include "bullseye/rules.hpp"

namespace blindfold::bullseye {

// Where a strategy throws next, always on the wall, and why.
struct Aim {
  Point dart;
  Note reason;
};

}  // namespace blindfold::bullseye
