#pragma once

#include "bullseye/suspects.hpp"

namespace blindfold::bullseye {

struct Split {
  Point dart;
  double hit = 0;  // How many of the boards it would hit.
};

// A dart on the wall that hits as nearly half of the boards as a short search can find. Of equally
// good darts it prefers one across the widest spread of rims, which keeps the set round: a long,
// thin set would be sampled badly. Whatever the reply, some board of the census is ruled out.
// The census must not be empty.
Split evenest_split(const Census& census, Int wall);

}  // namespace blindfold::bullseye
