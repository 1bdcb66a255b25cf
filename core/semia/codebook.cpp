#include "semia/codebook.hpp"

namespace blindfold::semia {

Codebook::Codebook(int marker, int base, int values) : marker(marker), base(base), values(values) {
  for (; capacity < values && digits < kMostGets; ++digits) capacity *= base;
}

int Codebook::value_of(const Reading& reading) const {
  int value = 0;
  for (int slot = digits - 1; slot >= 0; --slot) value = value * base + reading[slot] - 1;
  return value;
}

Grid write_grid(const Codebook& codebook, const Friends& friends) {
  const Bearings bearings(friends);
  Layer cells = codebook.lay_out(friends);
  // The answer changes only at a friend's column, so the digits are worked out a few times a row.
  Answer answer = ~Answer{0};
  std::array<std::uint8_t, kMarkerSlot + 1> number_for_slot{};
  number_for_slot[kMarkerSlot] = codebook.marker;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      if (bearings.from({row, column}) != answer) {
        answer = bearings.from({row, column});
        int value = codebook.pack(friends, answer);
        for (int slot = 0; slot < kMostGets; ++slot, value /= codebook.base) {
          number_for_slot[slot] = 1 + value % codebook.base;
        }
      }
      std::uint8_t& cell = cells[index_of({row, column})];
      cell = number_for_slot[cell];
    }
  }
  return Grid(std::move(cells));
}

}  // namespace blindfold::semia
