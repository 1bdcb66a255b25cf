#pragma once

#include <sys/resource.h>

#include <cstdint>

// Semia's harness uses this too, so it includes nothing of ours.
namespace blindfold::judge {

// Of processor time.
inline std::int64_t microseconds_of(const rusage& used) {
  return (std::int64_t{used.ru_utime.tv_sec} + used.ru_stime.tv_sec) * 1'000'000 +
         used.ru_utime.tv_usec + used.ru_stime.tv_usec;
}

// At the peak.
inline std::int64_t kilobytes_of(const rusage& used) {
#ifdef __APPLE__
  return used.ru_maxrss / 1024;
#else
  return used.ru_maxrss;
#endif
}

}  // namespace blindfold::judge
