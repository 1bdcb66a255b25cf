// Linked with a contestant's program. It tells the judge, on descriptor 3, the first file that the
// program puts in place of standard input or output.

#include <dlfcn.h>

#include <cstdio>
#include <cstring>

// It is weak, in case the program has something of that name.
extern "C" [[gnu::weak]] std::FILE* freopen(const char* path, const char* mode, std::FILE* stream) {
  constexpr int kJudge = 3;
  static bool told = false;
  if (!told && stream != stderr && path != nullptr && std::strncmp(path, "/dev/", 5) != 0) {
    told = true;
    dprintf(kJudge, "%s", path);
  }
  const auto real = reinterpret_cast<decltype(&freopen)>(dlsym(RTLD_NEXT, "freopen"));
  return real(path, mode, stream);
}
