#include "judge/posix/compiler.hpp"

#include <cstdlib>
#include <future>

#include "common/reader.hpp"
#include "judge/posix/files.hpp"
#include "judge/posix/run.hpp"

namespace blindfold::judge {
namespace {

constexpr Limits kCompilerLimits{.milliseconds = 60'000, .megabytes = 4096};

// As in a makefile, $CXX may hold flags too.
std::vector<std::string> own_compiler() {
  const char* setting = std::getenv("CXX");
  Reader reader(setting != nullptr ? setting : "");
  std::vector<std::string> words;
  while (!reader.at_end()) words.emplace_back(reader.token());
  if (words.empty()) words.emplace_back("c++");
  return words;
}

void run_compiler(const std::vector<std::string>& arguments, const std::filesystem::path& scratch) {
  // Its temporary files go where they are removed even if it is killed.
  Program compiler{own_compiler(), {}, {"TMPDIR=" + scratch.native()}};
  compiler.command.insert(compiler.command.end(), arguments.begin(), arguments.end());
  const ExitStatus status = run(compiler, kCompilerLimits, -1, [] { return false; });
  if (fault_of(status, kCompilerLimits)) throw CompileError{status.errors};
}

}  // namespace

Program compile(const std::vector<std::filesystem::path>& sources,
                const std::filesystem::path& scratch, const std::filesystem::path& include) {
  for (const auto& [path, text] : embedded_files()) write_file(scratch / path, text);
  const std::filesystem::path program = scratch / "solution";
  std::vector<std::string> link{"-pthread", "-o", program};
  std::vector<std::future<void>> objects;
  for (const std::filesystem::path& source : sources) {
    link.push_back(scratch / (std::to_string(objects.size()) + ".o"));
    std::vector<std::string> arguments{"-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-w"};
    // Lazy binding would be done again after every rewind of Semia's memory.
    arguments.insert(arguments.end(), {"-fno-plt", "-iquote", scratch});
    arguments.insert(arguments.end(), {"-idirafter", scratch / "judge/include"});
    if (!include.empty()) arguments.insert(arguments.end(), {"-I", include});
    // A name that starts with a dash must not pass for a flag.
    const bool dashed = source.native().starts_with('-');
    arguments.insert(arguments.end(),
                     {"-o", link.back(), "-c", "-xc++", dashed ? "." / source : source});
    objects.push_back(std::async(std::launch::async, run_compiler, arguments, scratch));
  }
  for (auto& object : objects) object.get();
  run_compiler(link, scratch);
  return {{program}, scratch};
}

}  // namespace blindfold::judge
