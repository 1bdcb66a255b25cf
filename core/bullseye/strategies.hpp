#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "bullseye/chords.hpp"
#include "bullseye/halving.hpp"
#include "common/options.hpp"

namespace blindfold::bullseye {

// What Watch's camera follows: where the centre can be, the latest darts, or nothing.
enum class Subject { Centre, Dart, Wall };

constexpr std::array<std::string_view, 3> names_of(Subject /*any*/) {
  return {"centre", "dart", "wall"};
}

struct Strategy {
  std::string_view name;
  std::unique_ptr<Thrower> (&start)(const Limits& limits);
  std::string_view introduction;  // A Note's code.
  Subject subject;                // What shows it best.
};

template <class Kind>
std::unique_ptr<Thrower> make_thrower(const Limits& limits) {
  return std::make_unique<Kind>(limits);
}

inline constexpr std::array kStrategies{
    Strategy{"halving", make_thrower<Halving>, "bullseye.halving.intro", Subject::Centre},
    Strategy{"chords", make_thrower<Chords>, "bullseye.chords.intro", Subject::Dart},
};

}  // namespace blindfold::bullseye
