// A contest counts only the pages that a program touches. The page finds most of those by their
// contents (../engine/memory.ts), and is told here of what leaves no trace.

#include <malloc.h>

#include <cerrno>
#include <cstdint>
#include <cstdlib>

#include "host.hpp"

namespace __judge {

// Gives a negative number if it is refused.
FROM_HOST(grow) double grow(double bytes);
// These bytes are about to be written, perhaps with zeros.
FROM_HOST(filled) void filled(double address, double bytes);
// glibc would now give these bytes back to the system.
FROM_HOST(released) void released(double address, double bytes);

namespace {

constexpr std::size_t kSmallestFill = 1 << 12;
constexpr std::size_t kSmallestRelease = 1 << 20;

void* report_fill(void* address, std::size_t bytes) {
  if (bytes >= kSmallestFill) filled(number(address), static_cast<double>(bytes));
  return address;
}

}  // namespace
}  // namespace __judge

extern "C" {

void* __real_memset(void* to, int byte, std::size_t bytes);
void* __real_memcpy(void* to, const void* from, std::size_t bytes);
void* __real_memmove(void* to, const void* from, std::size_t bytes);
void __real_free(void* block);
extern char __heap_base;

void* __wrap_memset(void* to, int byte, std::size_t bytes) {
  return __real_memset(__judge::report_fill(to, bytes), byte, bytes);
}
void* __wrap_memcpy(void* to, const void* from, std::size_t bytes) {
  return __real_memcpy(__judge::report_fill(to, bytes), from, bytes);
}
void* __wrap_memmove(void* to, const void* from, std::size_t bytes) {
  return __real_memmove(__judge::report_fill(to, bytes), from, bytes);
}

void __wrap_free(void* block) {
  const std::size_t bytes = malloc_usable_size(block);
  if (bytes >= __judge::kSmallestRelease) {
    __judge::released(__judge::number(block), static_cast<double>(bytes));
  }
  __real_free(block);
}

// glibc's touches nothing of a large block.
void* __wrap_calloc(std::size_t count, std::size_t size) {
  std::size_t bytes = 0;
  void* block = __builtin_mul_overflow(count, size, &bytes) ? nullptr : std::malloc(bytes);
  return block == nullptr ? nullptr : __real_memset(block, 0, bytes);
}

char* __judge_heap_top = &__heap_base;

void* __wrap_sbrk(std::intptr_t bytes) {
  constexpr std::size_t kPage = 1 << 16;
  const auto held = static_cast<double>(__builtin_wasm_memory_size(0) * kPage);
  const double lacking = __judge::number(__judge_heap_top) + static_cast<double>(bytes) - held;
  if (lacking > 0 && __judge::grow(lacking) < 0) {
    errno = ENOMEM;
    return reinterpret_cast<void*>(-1);  // NOLINT(performance-no-int-to-ptr): sbrk's own way
  }
  __judge_heap_top += bytes;
  return __judge_heap_top - bytes;
}
}
