// Tells the page where the time goes, while the program runs.

#include "host.hpp"

namespace __judge {

FROM_HOST(checkClock) void check_clock();
// Much arithmetic has been done in software that a contest's processor does itself.
FROM_HOST(emulated) void emulated();

namespace {

void count_emulated() {
  static unsigned operations = 0;
  if (++operations % (1 << 20) == 0) emulated();
}

}  // namespace
}  // namespace __judge

#define COUNT_CALLS(Number, name)                       \
  extern "C" Number __real_##name(Number, Number);      \
  extern "C" Number __wrap_##name(Number a, Number b) { \
    __judge::count_emulated();                          \
    return __real_##name(a, b);                         \
  }

COUNT_CALLS(long double, __addtf3)
COUNT_CALLS(long double, __subtf3)
COUNT_CALLS(long double, __multf3)
COUNT_CALLS(long double, __divtf3)
COUNT_CALLS(__int128, __multi3)
COUNT_CALLS(__int128, __divti3)
COUNT_CALLS(__int128, __modti3)
COUNT_CALLS(__int128, __udivti3)
COUNT_CALLS(__int128, __umodti3)

// Called all over a program that was compiled to be interruptible.
extern "C" void __sanitizer_cov_trace_pc() {
  static unsigned steps = 0;
  if (++steps % (1 << 16) == 0) __judge::check_clock();
}
