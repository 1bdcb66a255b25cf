#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include "common/contract.hpp"
#include "semia/chevron.hpp"
#include "semia/parity.hpp"
#include "semia/plain.hpp"
#include "semia/wheel.hpp"

namespace blindfold::semia {

struct Range {
  int least = 0;
  int most = 0;
};

struct Strategy {
  std::string_view name;
  std::unique_ptr<const Codebook> (&make)(int friends, int numbers);
  int numbers;  // How many its spirit uses, unless told otherwise. 0 is one for each answer.

  // The codes of its notes. The first two take the marker and the base. The third takes the
  // marker's quadrant, Semia's offset from the marker, and the friends that it names.
  std::string_view codebook;
  std::string_view writes;
  std::string_view orients;

  Range friends{1, kMostFriends};
  Range number_range{kFewestNumbers, kMostNumbers};
  bool by_hand = true;

  constexpr int numbers_for(int count) const { return numbers != 0 ? numbers : 1 << (2 * count); }
};

template <class Kind>
std::unique_ptr<const Codebook> make_codebook(int friends, int numbers) {
  return std::make_unique<Kind>(friends, numbers);
}

// Share codes store a strategy by its place here, so new ones go at the end.
inline constexpr std::array kStrategies{
    Strategy{"beacon", make_codebook<Beacon>, 17, "semia.beacon.codebook", "semia.beacon.writes",
             "semia.beacon.orients"},
    Strategy{"corner", make_codebook<Corner>, 24, "semia.corner.codebook", "semia.corner.writes",
             "semia.corner.orients"},
    Strategy{"guess", make_codebook<Guess>, 23, "semia.guess.codebook", "semia.guess.writes",
             "semia.guess.orients"},
    Strategy{"chevron",
             make_codebook<Chevron>,
             16,
             "",
             "semia.chevron.writes",
             "semia.chevron.orients",
             {9, 9},
             {16, 16},
             false},
    Strategy{
        "plain", make_codebook<Plain>, 0, "semia.plain.codebook", "semia.plain.writes", "", {1, 2}},
    Strategy{"wheel",
             make_codebook<Wheel>,
             15,
             "",
             "semia.wheel.writes",
             "semia.wheel.orients",
             {9, 9},
             {kFewestNumbers, 15},
             false},
};

// The fewest numbers with which one of them plays the contest's own game.
inline constexpr int kOurBest = [] {
  int fewest = kMostNumbers;
  for (const Strategy& strategy : kStrategies) {
    if (strategy.friends.most == kMostFriends) {
      fewest = std::min(fewest, strategy.numbers_for(kMostFriends));
    }
  }
  return fewest;
}();

// A strategy, and how many numbers its spirit may use.
struct Scheme {
  const Strategy* strategy = kStrategies.data();
  int numbers = strategy->numbers;

  bool operator==(const Scheme&) const = default;
};

// If it works with that many friends. Zero `numbers` are the strategy's own.
Result<Scheme> scheme_for(const Strategy& strategy, int numbers, int friends);
// The scheme that `options` asks for.
Result<Scheme> scheme_for(const Options& options, int friends);

inline std::unique_ptr<const Codebook> codebook_for(Scheme scheme, int friends) {
  return scheme.strategy->make(friends, scheme.numbers);
}

}  // namespace blindfold::semia
