#pragma once

#include "semia/codebook.hpp"

// Many markers, drawn so that the reply to one Find tells which figure they make. A figure is
// symmetric about the first friend's row or column, so the reply also tells Semia's side of that
// friend. docs/semia-strategies.md has the proof.
//
// Of 2 · `shapes` figures, figure f has shape f mod `shapes`, and the second half are transposed.
namespace blindfold::semia {

inline constexpr int kMostShapes = 7;

// Each cell's slot, or kMarkerSlot.
Layer draw_figure(int figure, int shapes, Cell first_friend);

// What Semia learns from her Find.
struct Sighting {
  int shape;
  bool transposed;
  bool past_mirror;  // The first friend is above her, or to her left if it is transposed.

  int figure(int shapes) const { return transposed ? shapes + shape : shape; }
};
Sighting read_sighting(Offset found, int shapes);

WindowSlots slots_by_figure(Offset found, int shapes);

}  // namespace blindfold::semia
