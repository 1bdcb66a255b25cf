// The allocator of a Semia submission, whose memory is put back after every run. libc's spreads
// over at least 64 KB, and copying that would take longer than a start. This one asks sbrk for no
// more than it needs.

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <utility>

namespace {

// Just before each block.
struct alignas(16) Header {
  std::size_t capacity;
  Header* next_free;
};

// More than any memory holds, and little enough not to overflow.
constexpr int kWidestSize = 42;
// A capacity has three significant bits, so that a freed block soon fits again.
Header* free_blocks[kWidestSize + 1][4];

Header*& free_list(std::size_t capacity) {
  const int width = std::bit_width(capacity);
  return free_blocks[width - 1][capacity >> (width - 3) & 3];
}

Header* header_of(void* block) { return static_cast<Header*>(block) - 1; }

}  // namespace

extern "C" {

void* aligned_alloc(std::size_t alignment, std::size_t size) {
  size = std::clamp<std::size_t>(size, sizeof(Header), 1UL << kWidestSize);
  const std::size_t step = std::max(std::bit_floor(size) / 4, sizeof(Header));
  const std::size_t capacity = __builtin_align_up(size, step);
  alignment = std::max(alignment, alignof(Header));
  Header*& reusable = free_list(capacity);
  if (reusable != nullptr && alignment == alignof(Header)) {
    return std::exchange(reusable, reusable->next_free) + 1;
  }
  void* room = sbrk(static_cast<std::intptr_t>(alignment + capacity));
  if (reinterpret_cast<std::intptr_t>(room) == -1) return nullptr;
  void* block = __builtin_align_up(static_cast<Header*>(room) + 1, alignment);
  header_of(block)->capacity = capacity;
  return block;
}

void* malloc(std::size_t size) { return aligned_alloc(alignof(Header), size); }

std::size_t malloc_usable_size(void* block) {
  return block == nullptr ? 0 : header_of(block)->capacity;
}

void free(void* block) {
  if (block == nullptr) return;
  Header* header = header_of(block);
  header->next_free = std::exchange(free_list(header->capacity), header);
}

void* realloc(void* block, std::size_t size) {
  const std::size_t capacity = malloc_usable_size(block);
  if (block != nullptr && size <= capacity) return block;
  void* larger = malloc(size);
  if (larger == nullptr || block == nullptr) return larger;
  std::memcpy(larger, block, capacity);
  free(block);
  return larger;
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) {
  *block = aligned_alloc(alignment, size);
  return *block == nullptr ? ENOMEM : 0;
}

// The names by which libc calls its own.
void* __wrap_calloc(std::size_t count, std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size) { return __wrap_calloc(count, size); }
void* __libc_malloc(std::size_t size) { return malloc(size); }
void __libc_free(void* block) { free(block); }
void* emscripten_builtin_malloc(std::size_t size) { return malloc(size); }
void emscripten_builtin_free(void* block) { free(block); }
}
