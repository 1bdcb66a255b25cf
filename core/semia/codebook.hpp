#pragma once

#include <array>
#include <string>

#include "semia/grid.hpp"

namespace blindfold::semia {

// In a layout, the mark of a cell that holds the marker and no digit.
inline constexpr int kMarkerSlot = 4;

// The slot of each cell of kWindow.
using WindowSlots = std::array<std::uint8_t, kWindow.size()>;
// The number that Semia read in each slot.
using Reading = std::array<int, kMostGets>;

// What the spirit and Semia agree on beforehand. Every strategy here works in the same way.
//
// No friend's row or column crosses Semia's window, so each cell in it sees the friends as she
// does. The spirit packs the answer as seen from a cell into a value, and writes there one of that
// value's digits. Which one is the cell's *slot*. Semia Finds a marker, learns from it which
// neighbour has which slot, Gets one of each, and unpacks the value.
class Codebook {
 public:
  virtual ~Codebook() = default;

  // The spirit's half: each cell's slot, and the value that stands for an answer.
  virtual Layer lay_out(const Friends& friends) const = 0;
  virtual int pack(const Friends& friends, Answer answer) const = 0;

  // Semia's half. `found` is the reply to Find(marker), or (0, 0) if there is no marker.
  virtual WindowSlots slots_around(Offset found) const = 0;
  virtual Answer unpack(Offset found, int value) const = 0;

  // Who the highest friends may be, if the reply to Find tells her: "BD", or "BCDE, BCDF".
  virtual std::string friends_named_by(Offset /*found*/) const { return {}; }
  // How many friends, from the first, that reply places by itself.
  virtual int friends_by_find() const { return 0; }
  // Whether it matters which neighbour she reads.
  virtual bool has_slots() const { return digits > 0; }

  bool fits() const { return capacity >= values; }
  // Whether it is right on every board: it fits, and Semia need not guess which digit is which.
  bool is_sound() const { return fits() && (marker != 0 || !has_slots()); }
  int value_of(const Reading& reading) const;

  const int marker;  // 0 for none
  const int base;
  const int values;  // How many there are to tell apart.
  int digits = 0;    // As many as the values need, but at most four.
  int capacity = 1;  // base ^ digits. If that is below `values`, the largest answers are wrong.

 protected:
  Codebook(int marker, int base, int values);
};

// The spirit's run.
Grid write_grid(const Codebook& codebook, const Friends& friends);

// Semia's run. `senses` offers Find and Get, and is all that she has.
template <class AnySenses>
Answer seek_friends(const Codebook& codebook, AnySenses& senses) {
  const Offset found = codebook.marker != 0 ? senses.find(codebook.marker) : Offset{};
  const WindowSlots slots = codebook.slots_around(found);
  Reading reading{};
  for (int place = 0, missing = codebook.digits; missing > 0 && place < std::ssize(slots);
       ++place) {
    if (slots[place] >= codebook.digits || reading[slots[place]] != 0) continue;
    reading[slots[place]] = senses.get(kWindow[place].row, kWindow[place].column);
    --missing;
  }
  return codebook.unpack(found, codebook.value_of(reading));
}

}  // namespace blindfold::semia
