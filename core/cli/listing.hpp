#pragma once

#include "bullseye/entry.hpp"
#include "expogo/entry.hpp"
#include "semia/entry.hpp"
#include "tag/entry.hpp"

namespace blindfold::cli {

template <judge::Contest C, class Entry>
struct Listed {};

// The one list of puzzles, for the command and the fuzzers alike.
template <class Visit>
void for_each_puzzle(Visit visit) {
  visit(Listed<semia::Contest, semia::Entry>{});
  visit(Listed<expogo::Contest, expogo::Entry>{});
  visit(Listed<bullseye::Contest, bullseye::Entry>{});
  visit(Listed<tag::Contest, tag::Entry>{});
}

}  // namespace blindfold::cli
