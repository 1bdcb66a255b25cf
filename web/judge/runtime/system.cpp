// Linked into every program: what it would get from Linux and glibc.

#include <cxxabi.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <exception>
#include <typeinfo>

#include "host.hpp"

extern "C" void __wasm_call_ctors();
extern "C" void __funcs_on_exit();

namespace __judge {

[[noreturn]] FROM_HOST(threw) void threw(double mangled_type, double what);
// The program needs something that a browser lacks.
[[noreturn]] FROM_HOST(unsupported) void unsupported();
// These two give a descriptor, or a negative error number.
FROM_HOST(open) int open(double path, int flags);
FROM_HOST(duplicate) int duplicate(int from, int to);
FROM_HOST(reopened) void reopened(double path);

namespace {

[[noreturn]] void die_of_exception() {
  const std::type_info* type = abi::__cxa_current_exception_type();
  if (type == nullptr) std::abort();
  try {
    throw;
  } catch (const std::exception& error) {
    threw(number(type->name()), number(error.what()));
  } catch (...) {
    threw(number(type->name()), number(""));
  }
}

}  // namespace

void run_as_process(void (*body)()) {
  std::set_terminate(die_of_exception);
  try {
    __wasm_call_ctors();
    body();
    __funcs_on_exit();
  } catch (...) {
    die_of_exception();
  }
  std::fflush(nullptr);
}

}  // namespace __judge

extern "C" {

// An exception of JavaScript's would run the program's destructors on its way out. A trap does not.
void __judge_trap() { __builtin_trap(); }

// Emscripten's counts from its own first call.
std::clock_t __wrap_clock() {
  timespec used{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return static_cast<std::clock_t>(used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / 1000);
}

int __syscall_openat(int /*folder*/, const char* path, int flags, ...) {
  return __judge::open(__judge::number(path), flags);
}
int __syscall_dup3(int from, int to, int /*flags*/) { return __judge::duplicate(from, to); }

std::FILE* __real_freopen(const char* path, const char* mode, std::FILE* stream);
std::FILE* __wrap_freopen(const char* path, const char* mode, std::FILE* stream) {
  if (path == nullptr) return stream;
  if (stream == stdin || stream == stdout) __judge::reopened(__judge::number(path));
  return __real_freopen(path, mode, stream);
}

// Windows' two favourite commands are not found on Linux either.
int __wrap_system(const char* command) {
  if (strcasecmp(command, "pause") != 0 && strcasecmp(command, "cls") != 0) __judge::unsupported();
  return 127 << 8;
}

// Emscripten's own would fail quietly, and the program would be blamed for what follows.
int __wrap_pthread_create(void*, void*, void*, void*) { __judge::unsupported(); }
int __wrap_fork() { __judge::unsupported(); }
int __wrap_setitimer(int, void*, void*) { __judge::unsupported(); }
void* __wrap_popen(const char*, const char*) { __judge::unsupported(); }
void* __wrap_mmap(void*, std::size_t, int, int, int, long) { __judge::unsupported(); }
int __syscall_fstat64(int, void*) { __judge::unsupported(); }
}
