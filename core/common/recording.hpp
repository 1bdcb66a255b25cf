#pragma once

#include "common/round.hpp"

namespace blindfold {

// What somebody's program did on one case. recording_format.hpp reads and writes it. A puzzle that
// records more than one round derives from this. Its functions are virtual so that a module which
// never reads a recording has none of their code.
template <Puzzle P>
class Recording {
 public:
  using Case = typename P::Case;

  explicit Recording(Round<P> round) : round_(std::move(round)) {}
  Recording(const Recording&) = delete;
  virtual ~Recording() = default;

  // The round that it opens on, which has a verdict.
  const Round<P>& round() const { return round_; }

  // The program's round on that case, which has no verdict if the program never got to it. Nothing
  // if the case is another than the recorded one.
  virtual std::optional<Round<P>> round_on(const Case& a_case) const {
    if (a_case != round_.the_case()) return std::nullopt;
    return round_;
  }
  // Gives a round back what its share code left out.
  virtual void complete(Round<P>& /*round*/) const {}
  // Another case for a visitor to play, if it has any.
  virtual std::optional<Case> deal(Random& /*random*/) const { return std::nullopt; }

 protected:
  Round<P> round_;
};

}  // namespace blindfold
