#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/attributes.hpp"

// How a round is looked at. None of it changes the round.
namespace blindfold {

enum class Mode { Play, Watch, Explore };

constexpr std::array<std::string_view, 3> names_of(Mode /*any*/) {
  return {"play", "watch", "explore"};
}

// A centre in the puzzle's own coordinates and in their order, and the width shown. All three are
// whole thousandths, so that a camera is written without loss.
struct Camera {
  double first = 0;
  double second = 0;
  double width = 0;

  bool operator==(const Camera&) const = default;
};

// The nearest that can be written, if there is one.
std::optional<Camera> nearest_camera(Camera camera);
// "120 130.5 20". Nothing for an empty text.
Result<std::optional<Camera>> parse_camera(std::string_view text);
std::string print(const Camera& camera);

// Four numbers for each rectangle: two opposite corners. A point is both of them.
using Highlights = std::vector<Int>;

// "128 130, 10 10 20 20".
Result<Highlights> parse_highlights(std::string_view text);
std::string print_highlights(const Highlights& highlights);
// Takes away a mark that is within `reach` of the point, or else marks the point.
void toggle_highlight(Highlights& highlights, Int first, Int second, Int reach);

struct Display {
  Mode mode = Mode::Play;
  // How far the round is shown. In Watch a move may take several steps.
  int step = 0;
  // Whether Watch shows the moves that were played or linked, in place of the strategy's.
  bool replay = false;
  int layer = 0;                 // Among the puzzle's layers.
  std::optional<int> pov;        // Among its points of view.
  std::optional<Camera> camera;  // Without one, the scene frames itself.
  Highlights highlights;

  bool operator==(const Display&) const = default;
};

}  // namespace blindfold
