#pragma once

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

#ifdef __GLIBC__
#include <malloc.h>
#include <ucontext.h>
#endif

namespace blindfold::semia {

// The system's functions that the harness calls, looked up in the C library itself. A submission
// may have a global called `fork` or `mmap`, and the linker would take that for the function. Only
// the names of standard C, which no program may take, are used directly.
struct Libc {
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name.
#define BLINDFOLD_LOOK_UP(name) \
  decltype(&::name) name = reinterpret_cast<decltype(&::name)>(dlsym(RTLD_NEXT, #name))
  // NOLINTEND(bugprone-macro-parentheses)

  BLINDFOLD_LOOK_UP(clock_gettime);
  BLINDFOLD_LOOK_UP(fork);
  BLINDFOLD_LOOK_UP(getrusage);
  BLINDFOLD_LOOK_UP(lseek);
  BLINDFOLD_LOOK_UP(mmap);
  BLINDFOLD_LOOK_UP(setitimer);
  BLINDFOLD_LOOK_UP(wait4);
#ifdef __GLIBC__
  BLINDFOLD_LOOK_UP(getcontext);
  BLINDFOLD_LOOK_UP(makecontext);
  BLINDFOLD_LOOK_UP(mallopt);
  BLINDFOLD_LOOK_UP(mprotect);
  BLINDFOLD_LOOK_UP(sbrk);
  BLINDFOLD_LOOK_UP(sigaction);
  BLINDFOLD_LOOK_UP(sigaltstack);
  BLINDFOLD_LOOK_UP(swapcontext);
  BLINDFOLD_LOOK_UP(sysconf);
#endif

#undef BLINDFOLD_LOOK_UP
};

inline const Libc& libc() {
  static const Libc functions;
  return functions;
}

}  // namespace blindfold::semia
