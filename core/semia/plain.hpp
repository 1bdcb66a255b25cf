#pragma once

#include "semia/codebook.hpp"

namespace blindfold::semia {

// For one or two friends. Every cell holds the whole answer, so any one Get is enough, with no
// marker and no slots. Three friends would need 64 numbers.
class Plain : public Codebook {
 public:
  Plain(int friends, int numbers) : Codebook(0, numbers, 1 << (2 * friends)) {
    digits = 1;
    capacity = numbers;
  }

  Layer lay_out(const Friends& /*friends*/) const override { return Layer(kSide * kSide); }
  int pack(const Friends& /*friends*/, Answer answer) const override {
    return static_cast<int>(answer);
  }
  WindowSlots slots_around(Offset /*found*/) const override { return {}; }
  Answer unpack(Offset /*found*/, int value) const override { return value & (values - 1); }
  bool has_slots() const override { return false; }
};

}  // namespace blindfold::semia
