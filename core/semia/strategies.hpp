#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "common/contract.hpp"
#include "semia/codebook.hpp"

namespace blindfold::semia {

// Share codes store a strategy by its place here, so new ones go at the end.
enum class Strategy { kBeacon, kCorner, kGuess, kChevron };
inline constexpr std::array<std::string_view, 4> kStrategyNames{"beacon", "corner", "guess",
                                                                "chevron"};

// A strategy, and how many numbers its spirit may use.
struct Scheme {
  Strategy strategy = Strategy::kBeacon;
  int numbers = 17;

  bool operator==(const Scheme&) const = default;
};

// The scheme that `options` asks for, if it works with that many friends.
Result<Scheme> scheme_for(const Options& options, int friends);

std::unique_ptr<const Codebook> codebook_for(Scheme scheme, int friends);

}  // namespace blindfold::semia
