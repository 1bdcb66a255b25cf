#pragma once

#include "common/session.hpp"
#include "semia/puzzle.hpp"
#include "semia/sheet.hpp"

// Play by hand, one task at a time. It goes by the player's own tile, right or not, and knows no
// more of the board than they do.
namespace blindfold::semia {

enum class Task { kFind, kLay, kRead, kPlace, kSubmit };

constexpr std::array<std::string_view, 5> names_of(Task /*any*/) {
  return {"find", "lay", "read", "place", "submit"};
}

struct Guide {
  bool guided = false;  // If not, the full rules apply, and anything may be done at any time.
  Task task = Task::kPlace;
  Note prompt;
  int chosen_friend = 0;    // Whom a tap on a quadrant places.
  std::vector<int> placed;  // Each friend's quadrant, or 0.
  bool may_read = false;    // Whether a Get could still help.
  bool tile_kept = false;
  Sheet sheet;
  Key key;  // For the chosen friend.
};

Guide guide_of(const Session<Puzzle>& session);

// The slots of the window under the player's tile, if they have laid it or need none.
std::optional<WindowSlots> slots_by_tile(const Codebook& codebook, const Notes& notes);

// Lays the tile with its first slot on that neighbour.
void lay_tile(Session<Puzzle>& session, Offset neighbour);
// Settles on the tile as it lies, or takes it up again.
void keep_tile(Session<Puzzle>& session, bool kept);
void choose_friend(Session<Puzzle>& session, int index);
// Puts the chosen friend there.
void place_friend(Session<Puzzle>& session, int quadrant);
void set_guided(Session<Puzzle>& session, bool guided);

// One step and no more: the next call, a tile that is off, or one friend. A Get points at its cell.
Advice hint_of(const Session<Puzzle>& session);

}  // namespace blindfold::semia
