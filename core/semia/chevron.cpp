#include "semia/chevron.hpp"

namespace blindfold::semia {

// Each pair is a hand by itself.
const Deck& Chevron::deck() {
  static constexpr std::array kPairs{set_of("BC"), set_of("BD"), set_of("BE"), set_of("BF"),
                                     set_of("CD"), set_of("CE"), set_of("CF"), set_of("DE"),
                                     set_of("DF"), set_of("EF")};
  static const Deck pairs(5, kPairs, kPairs.size());
  return pairs;
}

}  // namespace blindfold::semia
