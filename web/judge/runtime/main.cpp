// Starts a program that has a main function.

#include <cstdio>
#include <cstdlib>

#include "host.hpp"

extern "C" int __main_void();

extern "C" void __judge_main() {
  // What glibc gives a pipe. Emscripten would flush at every line.
  constexpr int kBufferBytes = 4096;
  constexpr int kForUngetc = 8;
  static char input[kForUngetc + kBufferBytes];
  static char output[kForUngetc + kBufferBytes];
  std::setvbuf(stdin, input, _IOFBF, sizeof input);
  std::setvbuf(stdout, output, _IOFBF, sizeof output);
  __judge::run_as_process([] { std::exit(__main_void()); });
}
