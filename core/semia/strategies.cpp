#include "semia/strategies.hpp"

#include "common/text.hpp"
#include "semia/chevron.hpp"
#include "semia/parity.hpp"

namespace blindfold::semia {

Result<Scheme> scheme_for(const Options& options, int friends) {
  constexpr std::array<int, kStrategyNames.size()> kOwnNumbers{17, 24, 23, Chevron::kNumbers};
  const auto index =
      options.strategy.empty() ? 0 : blindfold::index_of(options.strategy, kStrategyNames);
  if (!index) return Note("option.strategy").quoting(options.strategy);
  const Scheme scheme{static_cast<Strategy>(*index),
                      options.numbers != 0 ? options.numbers : kOwnNumbers[*index]};
  if (scheme.numbers < kFewestNumbers || scheme.numbers > kMostNumbers) {
    return Note("semia.numbers", {scheme.numbers});
  }
  if (scheme.strategy == Strategy::kChevron &&
      (friends != kMostFriends || scheme.numbers != Chevron::kNumbers)) {
    return Note("semia.chevronNeeds");
  }
  return scheme;
}

std::unique_ptr<const Codebook> codebook_for(Scheme scheme, int friends) {
  switch (scheme.strategy) {
    case Strategy::kBeacon:
      return std::make_unique<Beacon>(friends, scheme.numbers);
    case Strategy::kCorner:
      return std::make_unique<Corner>(friends, scheme.numbers);
    case Strategy::kGuess:
      return std::make_unique<Guess>(friends, scheme.numbers);
    case Strategy::kChevron:
      return std::make_unique<Chevron>();
  }
  return nullptr;
}

}  // namespace blindfold::semia
