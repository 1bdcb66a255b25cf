#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "semia/posix/harness/libc.hpp"

// Gives a function fresh memory for every call, some hundred times faster than a fork does.
//
// Every private, writable page of the process is made read-only: globals, the heap, thread-locals,
// the C library's own state, and a new stack on which the function runs. The first write to a page
// faults, and the handler keeps a copy of it. After each call, the copies are put back.
//
// This is only a short cut. On anything unusual it ends the process, and the caller forks instead.
namespace blindfold::semia::rewind {

[[noreturn]] inline void give_up() { std::_Exit(0); }

#ifdef __GLIBC__

// It lives on the process's first stack, which is the one thing that is not rewound.
class Journal {
 public:
  void protect_memory() {
    list_regions();
    current = this;
    const stack_t stack{.ss_sp = signal_stack_, .ss_flags = 0, .ss_size = sizeof signal_stack_};
    libc().sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = [](int, siginfo_t* info, void*) { current->keep(info->si_addr); };
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    libc().sigaction(SIGSEGV, &action, nullptr);
    for (int index = 0; index < region_count_; ++index) {
      const auto [begin, end] = regions_[index];
      if (libc().mprotect(begin, end - begin, PROT_READ) != 0) give_up();
    }
  }

  void restore() const {
    for (int index = 0; index < page_count_; ++index) {
      std::memcpy(pages_[index], copies_ + index * page_size_, page_size_);
    }
  }

 private:
  struct Region {
    char* begin;
    char* end;

    bool holds(const void* address) const { return begin <= address && address < end; }
  };

  void list_regions() {
    std::FILE* maps = std::fopen("/proc/self/maps", "r");
    if (maps == nullptr) give_up();
    void* begin = nullptr;
    void* end = nullptr;
    for (char access[5]; std::fscanf(maps, "%p-%p %4s%*[^\n]", &begin, &end, access) == 3;) {
      const Region region{static_cast<char*>(begin), static_cast<char*>(end)};
      if (access[1] != 'w' || access[3] != 'p' || region.holds(this)) continue;
      if (region_count_ == kMostRegions || access[2] == 'x') give_up();
      regions_[region_count_++] = region;
    }
    std::fclose(maps);
  }

  void keep(void* address) {
    const Region* region = regions_;
    while (region < regions_ + region_count_ && !region->holds(address)) ++region;
    const bool crashed = region == regions_ + region_count_;
    if (crashed || (page_count_ + 1) * page_size_ > kMostBytes) give_up();
    const long offset = static_cast<char*>(address) - region->begin;
    char* page = region->begin + offset / page_size_ * page_size_;
    std::memcpy(copies_ + page_count_ * page_size_, page, page_size_);
    pages_[page_count_] = page;
    page_count_ = page_count_ + 1;
    if (libc().mprotect(page, page_size_, PROT_READ | PROT_WRITE) != 0) give_up();
  }

  // Copying back more than this takes about as long as a fork.
  static constexpr long kMostBytes = 1 << 20;
  static constexpr int kMostRegions = 64;
  static inline Journal* current = nullptr;

  const long page_size_ = libc().sysconf(_SC_PAGESIZE);
  int region_count_ = 0;
  volatile int page_count_ = 0;
  Region regions_[kMostRegions];
  char* pages_[kMostBytes / 4096];
  alignas(64) char copies_[kMostBytes];
  char signal_stack_[1 << 16];
};

// Calls `function`, then `more`, and so on while `more` says so. `more` must keep what it wants to
// remember in shared memory.
[[noreturn]] inline void repeat(void (*function)(), bool (*more)()) {
  // The heap is made large enough now, and may not move afterwards.
  constexpr int kHeap = 2 << 20;
  libc().mallopt(M_MMAP_MAX, 0);
  libc().mallopt(M_TRIM_THRESHOLD, -1);
  void* volatile block = std::malloc(kHeap);
  std::free(block);

  constexpr std::size_t kStack = std::size_t{1} << 30;
  constexpr int kFlags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void* stack = libc().mmap(nullptr, kStack, PROT_READ | PROT_WRITE, kFlags, -1, 0);
  if (stack == MAP_FAILED) give_up();

  ucontext_t caller;
  ucontext_t callee;
  libc().getcontext(&callee);
  callee.uc_stack = {.ss_sp = stack, .ss_flags = 0, .ss_size = kStack};
  callee.uc_link = &caller;

  Journal journal;
  journal.protect_memory();
  const void* heap_end = libc().sbrk(0);
  do {
    journal.restore();
    libc().makecontext(&callee, function, 0);
    libc().swapcontext(&caller, &callee);
  } while (libc().sbrk(0) == heap_end && more());
  give_up();
}

#else

[[noreturn]] inline void repeat(void (*)(), bool (*)()) { give_up(); }

#endif

}  // namespace blindfold::semia::rewind
