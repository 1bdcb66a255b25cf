// The allocator of a Semia submission, whose memory is put back after every run. libc's spreads
// over at least 64 KB, and copying that would take longer than a start. This one keeps all that is
// in use below `heap_top`.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

extern "C" char __heap_base;
extern "C" void* sbrk(std::intptr_t bytes);

namespace {

// Just before each block.
struct alignas(16) Header {
  std::size_t capacity;
  Header* next_free;
};

constexpr std::size_t kPage = 1 << 16;
// A capacity has three significant bits, so that a freed block soon fits again.
Header* free_blocks[32][4];

Header*& free_list(std::size_t capacity) {
  const int width = std::bit_width(capacity);
  return free_blocks[width - 1][capacity >> (width - 3) & 3];
}

Header* header_of(void* block) { return static_cast<Header*>(block) - 1; }

}  // namespace

extern "C" {

char* heap_top = &__heap_base;

void* aligned_alloc(std::size_t alignment, std::size_t size) {
  // More than any memory holds, and little enough not to overflow.
  size = std::clamp<std::size_t>(size, sizeof(Header), 3U << 29);
  const std::size_t step = std::max(std::bit_floor(size) / 4, sizeof(Header));
  const std::size_t capacity = __builtin_align_up(size, step);
  Header*& reusable = free_list(capacity);
  if (reusable != nullptr && alignment <= alignof(Header)) {
    return std::exchange(reusable, reusable->next_free) + 1;
  }
  char* block = __builtin_align_up(heap_top + sizeof(Header), std::max(alignment, alignof(Header)));
  const std::size_t end = reinterpret_cast<std::size_t>(block) + capacity;
  const std::size_t held = __builtin_wasm_memory_size(0) * kPage;
  if (end > held) sbrk(static_cast<std::intptr_t>(__builtin_align_up(end - held, kPage)));
  heap_top = block + capacity;
  header_of(block)->capacity = capacity;
  return block;
}

void* malloc(std::size_t size) { return aligned_alloc(alignof(Header), size); }

void free(void* block) {
  if (block == nullptr) return;
  Header* header = header_of(block);
  header->next_free = std::exchange(free_list(header->capacity), header);
}

void* calloc(std::size_t count, std::size_t size) {
  const std::size_t bytes = std::min<std::uint64_t>(std::uint64_t{count} * size, SIZE_MAX);
  return std::memset(malloc(bytes), 0, bytes);
}

void* realloc(void* block, std::size_t size) {
  if (block == nullptr) return malloc(size);
  const std::size_t capacity = header_of(block)->capacity;
  if (size <= capacity) return block;
  void* larger = std::memcpy(malloc(size), block, capacity);
  free(block);
  return larger;
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) {
  *block = aligned_alloc(alignment, size);
  return 0;
}

// The names by which libc calls its own.
void* __libc_malloc(std::size_t size) { return malloc(size); }
void* __libc_calloc(std::size_t count, std::size_t size) { return calloc(count, size); }
void __libc_free(void* block) { free(block); }
}
