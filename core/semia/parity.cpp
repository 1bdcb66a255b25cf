#include "semia/parity.hpp"

namespace blindfold::semia {
namespace {

Layer slots_from(Cell origin) {
  Layer slots(kSide * kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      slots[index_of({row, column})] = slot_at(Cell{row, column} - origin);
    }
  }
  return slots;
}

Layer slots_from_marker(Cell marker) {
  Layer slots = slots_from(marker);
  slots[index_of(marker)] = kMarkerSlot;
  return slots;
}

}  // namespace

int ParityCodebook::pack(const Friends&, Answer answer) const { return static_cast<int>(answer); }

WindowSlots ParityCodebook::slots_around(Offset found) const {
  // Only the parity of `found` matters, so there are four possible windows.
  static constexpr auto kWindows = [] {
    std::array<WindowSlots, 4> windows{};
    for (int own = 0; own < 4; ++own) {
      for (int place = 0; place < std::ssize(kWindow); ++place) {
        windows[own][place] = slot_at(kWindow[place]) ^ own;
      }
    }
    return windows;
  }();
  return kWindows[slot_at(found)];
}

Answer ParityCodebook::unpack(Offset, int value) const { return value & (values - 1); }

Layer Guess::lay_out(const Friends&) const { return slots_from({0, 0}); }

Layer Corner::lay_out(const Friends&) const { return slots_from_marker({0, 0}); }

// No friend is inside a legal window, so Get never reads the beacon in place of a digit.
Layer Beacon::lay_out(const Friends& friends) const { return slots_from_marker(friends[0]); }

int Beacon::pack(const Friends&, Answer answer) const { return static_cast<int>(answer / 4); }

Answer Beacon::unpack(Offset found, int value) const {
  return answer_part(0, quadrant_of(found, {0, 0})) + 4 * ParityCodebook::unpack(found, value);
}

}  // namespace blindfold::semia
