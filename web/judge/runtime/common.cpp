// Linked into every program: what this toolchain's C++ runtime lacks.

#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <typeinfo>

#include "host.hpp"

FROM_HOST(threw) [[noreturn]] void host_threw(const char* mangled_type);
// Gives the old end of memory. It does not return if the memory is refused.
FROM_HOST(grow) void* host_grow(std::size_t bytes);
FROM_HOST(milliseconds) double host_milliseconds();
FROM_HOST(checkClock) void host_check_clock();

extern "C" {

// Nothing can be caught here, so a throw ends the run and tells what was thrown.
void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }
void __cxa_free_exception(void* exception) noexcept { std::free(exception); }
void __cxa_throw(void* /*exception*/, std::type_info* type, void* (* /*destroy*/)(void*)) {
  host_threw(type->name());
}
void __cxa_rethrow() { std::abort(); }

// libc's own would fail quietly, and the program would then crash for no reason that we could tell.
void* sbrk(std::intptr_t bytes) { return host_grow(bytes); }

std::clock_t clock() {
  return static_cast<std::clock_t>(host_milliseconds() * (CLOCKS_PER_SEC / 1000.0));
}

// libc would let a program without a main link, and then crash.
int missing_main() __asm__("main");
__attribute__((weak)) int __main_argc_argv(int /*count*/, char** /*words*/) {
  return missing_main();
}

// Called all over a program that was compiled to be interruptible.
void __sanitizer_cov_trace_pc() {
  static unsigned steps = 0;
  if (++steps % (1 << 16) == 0) host_check_clock();
}
}
