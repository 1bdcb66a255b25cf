#include "cli/fuzz/target.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace blindfold::cli {
namespace {

int count_puzzles() {
  int count = 0;
  for_each_puzzle([&](auto /*listed*/) { ++count; });
  return count;
}

}  // namespace

void require(bool property, const char* name) {
  if (property) return;
  std::fprintf(stderr, "This should hold, and does not: %s.\n", name);
  std::abort();
}

// Seeds are made by the code of the day, so they cannot go stale.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
  const char* corpus = std::getenv("BLINDFOLD_SEED_FOLDER");
  for (int puzzle = 0, number = 0; corpus != nullptr && puzzle < count_puzzles(); ++puzzle) {
    for (const std::string& seed : seeds(puzzle)) {
      std::ofstream(std::string(corpus) + "/seed-" + std::to_string(++number))
          << static_cast<char>(puzzle) << seed;
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0)
    fuzz(data[0] % count_puzzles(), {reinterpret_cast<const char*>(data) + 1, size - 1});
  return 0;
}

}  // namespace blindfold::cli
