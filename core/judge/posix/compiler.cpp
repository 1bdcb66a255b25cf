#include "judge/posix/compiler.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>
#include <regex>
#include <sstream>

#include "common/reader.hpp"
#include "judge/posix/files.hpp"
#include "judge/posix/run.hpp"

namespace blindfold::judge {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr Limits kCompilerLimits{.milliseconds = 60'000, .megabytes = 4096};

// As in a makefile, the variable may hold flags too.
Words tool(const char* variable, const char* fallback, const Words& arguments) {
  const char* setting = std::getenv(variable);
  Reader reader(setting != nullptr ? setting : "");
  Words words;
  while (!reader.at_end()) words.emplace_back(reader.token());
  if (words.empty()) words.emplace_back(fallback);
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

// Or is too old for our flags. A driver outlives the compiler proper, and ends with an ordinary
// status.
bool has_died(const ExitStatus& status) {
  constexpr std::array kLastWords{"signal terminated program",
                                  "terminated with signal",
                                  "internal compiler error",
                                  "unable to execute command",
                                  "cannot execute",
                                  "out of memory allocating",
                                  "virtual memory exhausted",
                                  "No space left on device",
                                  "unrecognized command-line option",
                                  "invalid value '",
                                  "The system is out of resources"};
  // From here up, a wrapper script says that the compiler could not start or was killed.
  constexpr int kShellsOwnStatus = 126;
  if (status.stop != Stop::Exited || status.code >= kShellsOwnStatus) return true;
  std::istringstream lines(status.errors);
  for (std::string line; std::getline(lines, line);) {
    const auto says = [&](const char* words) { return line.find(words) != std::string::npos; };
    // An indented line quotes the source.
    if (!line.starts_with(' ') && std::ranges::any_of(kLastWords, says)) return true;
  }
  return false;
}

// Where a copy of the source goes.
fs::path copies_in(const fs::path& scratch) { return scratch / "source" / ""; }

fs::path copy(const Source& source, const fs::path& scratch, const fs::path& name) {
  write_file(copies_in(scratch) / name, source.text);
  return copies_in(scratch) / name;
}

void run_compiler(const Words& command, const fs::path& scratch) {
  // Its temporary files go where they are removed even if it is killed, and it speaks plain
  // English.
  const Program compiler{
      command, {}, {"TMPDIR=" + scratch.native(), "LANGUAGE=en", "PYTHON_COLORS=0"}};
  ExitStatus status = run(compiler, kCompilerLimits, -1, [] { return false; });
  if (status.stop == Stop::Exited && status.code == 0) return;
  const std::string folder = copies_in(scratch);
  for (std::size_t at = 0; (at = status.errors.find(folder, at)) != std::string::npos;) {
    status.errors.erase(at, folder.size());
  }
  if (has_died(status)) throw CompilerDied{status.errors};
  throw CompileError{status.errors};
}

void compile_object(const fs::path& file, const fs::path& object, const std::string& standard,
                    Words flags, const fs::path& scratch) {
  flags.insert(flags.end(), {"-std=" + standard, "-O2", "-DONLINE_JUDGE", "-w"});
  flags.insert(flags.end(), {"-idirafter", scratch / "judge/include"});
  // A name that starts with a dash must not pass for a flag.
  const bool dashed = file.native().starts_with('-');
  flags.insert(flags.end(), {"-o", object, "-c", "-xc++", dashed ? "." / file : file});
  run_compiler(tool("CXX", "c++", flags), scratch);
}

// Contests offer both standards, and C++20 refuses a little of C++17.
template <class Compile>
void in_either_standard(Compile compile) {
  try {
    compile("gnu++20");
  } catch (const CompileError& newer) {
    try {
      compile("gnu++17");
    } catch (const CompileError&) {
      throw CompileError{newer.diagnostics};
    }
  }
}

// Empty if there is none. A class within another is taken to be indented.
std::string public_class(const std::string& text) {
  const std::regex declaration(R"((?:^|[;}]\s*)public\s+(?:final\s+)?class\s+(\w+))");
  std::istringstream lines(text);
  std::smatch match;
  for (std::string line; std::getline(lines, line);) {
    if (std::regex_search(line, match, declaration)) return match[1];
  }
  return {};
}

// Of the classes that javac has written, the one that has a main method.
std::string main_class(const fs::path& classes, const fs::path& likeliest) {
  std::vector<fs::path> found;
  for (const auto& file : fs::recursive_directory_iterator(classes)) {
    if (!file.is_regular_file()) continue;
    // A class file holds each name as text, after its length in two bytes.
    const std::string bytes = read_file(file);
    using namespace std::string_view_literals;
    if (bytes.find("\0\4main"sv) == std::string::npos) continue;
    found.push_back(file.path().lexically_relative(classes).replace_extension());
  }
  if (found.empty()) throw CompileError{"error: no class has a main method\n"};
  std::string name = std::ranges::min(found, {}, [&](const fs::path& path) {
    return std::pair(path.filename() != likeliest, path);
  });
  std::ranges::replace(name, '/', '.');
  return name;
}

}  // namespace

Program compile_cpp(const Source& source, const fs::path& scratch, const CppOptions& options) {
  for (const auto& [path, text] : embedded_files()) write_file(scratch / path, text);
  const fs::path companion = scratch / "companion.o";
  auto compiling_companion = std::async(std::launch::async, [&] {
    compile_object(scratch / options.companion, companion, "gnu++20", {"-iquote", scratch},
                   scratch);
  });

  const fs::path object = scratch / "solution.o";
  const fs::path file = source.utf16 ? copy(source, scratch, source.path.filename()) : source.path;
  Words flags{"-iquote", absolute(source.path).parent_path()};
  if (!options.include.empty()) flags.insert(flags.end(), {"-I", scratch / options.include});
  const auto compile = [&](const std::string& standard) {
    compile_object(file, object, standard, flags, scratch);
  };
  if (options.standard.empty()) {
    in_either_standard(compile);
  } else {
    compile(options.standard);
  }

  try {
    compiling_companion.get();
  } catch (const CompileError& ours) {
    throw CompilerDied{ours.diagnostics};
  }
  const fs::path program = scratch / "solution";
  run_compiler(tool("CXX", "c++", {"-pthread", "-o", program, companion, object, "-ldl"}), scratch);
  return {{program}, scratch};
}

Program compile_python(const Source& source, const fs::path& scratch) {
  // It also tells where the interpreter is: a version manager's shim takes longer than most runs.
  constexpr const char* kCheck = R"(
import sys
sys.tracebacklimit = 0
open(sys.argv[2], "wb").write(sys.executable.encode())
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
)";
  const fs::path file =
      source.utf16 ? copy(source, scratch, source.path.filename()) : absolute(source.path);
  const fs::path answer = scratch / "interpreter";
  run_compiler(tool("PYTHON", "python3", {"-c", kCheck, file, answer}), scratch);
  Program program = program_of({read_file(answer), "-B", file}, {});
  program.folder = scratch;
  return program;
}

Program compile_java(const Source& source, const fs::path& scratch, const Limits& limits) {
  // javac wants the file named after its public class, which a saved submission seldom is.
  std::string name = public_class(source.text);
  if (name.empty()) name = source.path.stem();
  const fs::path classes = scratch / "classes";
  create_directory(classes);
  run_compiler({"javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", classes,
                copy(source, scratch, name + ".java")},
               scratch);
  Program program = program_of({"java", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                                "-DONLINE_JUDGE=true", "-cp", classes, main_class(classes, name)},
                               limits);
  program.folder = scratch;
  return program;
}

Program program_of(std::vector<std::string> command, const Limits& limits) {
  // Java sizes its own stacks, whatever the system's limit. Later options win, so these come first.
  const Int stack = std::min<Int>(limits.megabytes / 2, 512);
  const Words java{"-Xss" + std::to_string(stack) + 'm',
                   "-Xmx" + std::to_string(limits.megabytes) + 'm'};
  if (fs::path(command.front()).filename() == "java") {
    command.insert(command.begin() + 1, java.begin(), java.end());
  }
  return {std::move(command), {}, {"PYTHONUNBUFFERED=", "PYTHON_COLORS=0"}};
}

}  // namespace blindfold::judge
