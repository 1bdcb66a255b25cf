#include "browser/diagnosis.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <initializer_list>

#include "browser/prepare.hpp"

namespace blindfold::browser {
namespace {

constexpr std::size_t kLongestLog = 20'000;

using Patterns = std::initializer_list<const char*>;

bool matches(const std::string& text, Patterns patterns) {
  return std::ranges::any_of(
      patterns, [&](const char* pattern) { return fnmatch(pattern, text.c_str(), 0) == 0; });
}

bool any_note(const Problem& problem, Patterns patterns) {
  return std::ranges::any_of(problem.notes,
                             [&](const std::string& note) { return matches(note, patterns); });
}

bool mentions_any(const Scan& found, Patterns words) {
  return std::ranges::any_of(words, [&](const char* word) { return found.mentions(word); });
}

// The first thing that a message quotes.
std::string subject_of(const std::string& message) {
  const std::size_t first = message.find('\'') + 1;
  return message.substr(first, message.find('\'', first) - first);
}

std::string unmarked(std::string_view text) {
  std::string plain(text);
  std::erase(plain, kHiddenMark);
  return plain;
}

// Clang would suggest the very name that was hidden.
std::string as_written(const std::string& message) {
  if (!subject_of(message).ends_with(kHiddenMark)) return unmarked(message);
  return unmarked(message.substr(0, message.find("; did you mean"))) + "; is an #include missing?";
}

// What a contest's machine has and a browser lacks, where the error tells which it is.
std::string_view named_obstacle(const std::string& message) {
  if (matches(message, {"*intrin.h'*", "*__builtin_ia32_*", "*__builtin_cpu_*", "*__rdtsc*",
                        "* asm*", "*'_mm*_*", "*'__m[1256]*"})) {
    return "intrinsics";
  }
  if (matches(message, {"'ext/*", "'tr[12]/*", "'debug/*", "'parallel/*", "'bits/extc++.h'*",
                        "*__gnu_pbds*", "*__gnu_cxx*", "*'_Find_*", "*__float128*"})) {
    return "gnu";
  }
  if (matches(message, {"'sys/*", "'omp.h'*", "'execinfo.h'*", "*[sS]etjmp*", "*longjmp*"})) {
    return "system";
  }
  return matches(message, {"*memory too large*", "*memory too small*"}) ? "memory" : "";
}

// Mistakes that no compiler lets pass, whatever its library.
bool breaks_the_language(const std::string& message) {
  return matches(message,
                 {"expected *",
                  "extraneous *",
                  "missing terminating *",
                  "unterminated *",
                  "invalid preprocessing directive*",
                  "#e* without #if",
                  "unexpected character *",
                  "character <U+*> not allowed*",
                  "invalid digit *",
                  "function definition is not allowed here",
                  "'break' statement not in *",
                  "'continue' statement not in *",
                  "duplicate case value*",
                  "use of undeclared label *",
                  "'main' must return 'int'",
                  "expression is not assignable",
                  "non-void function * should return a value*",
                  "void function * should not return a value*",
                  "cannot assign to variable * with const-qualified type*",
                  "array type * is not assignable",
                  "subscripted value is not an array*",
                  "array subscript is not an integer",
                  "member reference base type * is not a structure or union",
                  "member reference type * is * pointer; did you mean*",
                  "called object type * is not a function*",
                  "variable has incomplete type 'void'",
                  "a type specifier is required for all declarations",
                  "cannot initialize a variable of type 'int' with an lvalue of type 'const char*",
                  "no viable conversion from '*string*' to 'int'",
                  "no viable conversion from 'int' to '*string'*",
                  "invalid operands to binary expression ('double' and '[a-z]*[te]')",
                  "invalid operands to binary expression ('int' and 'double')",
                  "invalid operands to binary expression ('[io]stream' (*) and 'int')"});
}

bool is_missing_name(const std::string& message) {
  return matches(message,
                 {"use of undeclared identifier *", "unknown type name *", "no template named *",
                  "no * named * in namespace 'std'*", "no * named * in the global namespace*"});
}

// A call fails under GCC too if it has the wrong count or kind of arguments for a function of the
// source's own, or mixes two types that are the same everywhere, as `max(1, 2LL)` does.
bool is_wrong_call(const Problem& problem, const std::string& name) {
  if (name == "min" || name == "max") {
    return any_note(problem, {"*conflicting types*'int'*", "*conflicting types*'double'*"}) &&
           !any_note(problem, {"*conflicting types*clock_t*", "*conflicting types*'rep'*"});
  }
  return !GccNames::in_library(name) && !problem.noted_in_header &&
         !any_note(problem, {"*template*", "*(aka *"}) &&
         any_note(problem, {"*not viable: requires *", "*not viable: no known conversion*"});
}

// Whether GCC is sure to refuse the source too. In doubt, it is not.
bool gcc_agrees(const Problem& problem, const Scan& found, const GccNames& gcc) {
  const std::string& message = problem.message;
  if (problem.line == 0) {
    // A static member that is only declared may do, if the optimiser sees its value.
    return matches(message, {"undefined symbol: *main*", "duplicate symbol: *main*"}) ||
           (matches(message, {"undefined symbol: [!_]*(*"}) && !matches(message, {"*: std::*"}));
  }
  // The source may give GCC other code than it gave Clang.
  if (problem.in_header ||
      mentions_any(found, {"__clang__", "__GNUC__", "__GLIBCXX__", "__x86_64__", "_LIBCPP_VERSION",
                           "asm", "__asm__"})) {
    return false;
  }
  if (breaks_the_language(message)) return true;

  const std::string quoted = subject_of(message);
  const std::string name = unmarked(quoted);
  if (name.starts_with('_')) return false;
  if (matches(message, {"* file not found*"})) {
    // libc++ has all but two of GCC's standard headers, so any other is misspelt.
    return (name.find_first_of("./") == std::string::npos &&
            !matches(name, {"spanstream", "stacktrace"})) ||
           matches(name, {"conio.h", "[wW]indows.h", "iostream.h"});
  }
  if (is_missing_name(message)) {
    if (name != quoted) return true;
    const bool lacks_std = matches(message, {("*did you mean 'std::" + name + "'?").c_str()});
    return gcc.complete() && !gcc.shows_global(name) && (lacks_std || !gcc.shows_in_std(name));
  }
  if (matches(message, {"no member named * in *"})) {
    // GCC does not look into a template that is never used, and a mark may have missed a member.
    return name == quoted && !matches(message, {"* in namespace *", "* in '*<[A-Z]*"});
  }
  if (matches(message, {"redefinition of *", "reference to * is ambiguous"})) {
    return !problem.noted_in_header || (gcc.complete() && gcc.shows(name));
  }
  if (matches(message, {"too * arguments to function call*"})) return !problem.noted_in_header;
  return matches(message, {"no matching function for call to *"}) && is_wrong_call(problem, name);
}

// A header of the contestant's own, which the command would find beside the source.
bool lacks_own_header(const Problem& problem, const Scan& found) {
  return matches(problem.message, {"* file not found*"}) &&
         std::ranges::any_of(found.includes, [&](const Include& include) {
           return include.quoted && include.header == subject_of(problem.message);
         });
}

bool depends_on_standard(const Problem& problem, const Scan& found) {
  const std::string name = unmarked(subject_of(problem.message));
  return GccNames(found.includes, Standard::Cpp17).shows(name) !=
             GccNames(found.includes, Standard::Cpp20).shows(name) ||
         mentions_any(found, {"concept", "requires", "char8_t", "consteval", "constinit",
                              "co_await", "co_return", "co_yield", "__cplusplus"});
}

}  // namespace

Diagnosis diagnose(std::string_view source, Standard standard, std::string_view log) {
  Diagnosis diagnosis{.problems = problems_in(log), .log = unmarked(log.substr(0, kLongestLog))};
  if (diagnosis.problems.empty()) return {.obstacle = "compiler", .final = true};

  const Scan found = scan(source);
  const Problem& first = diagnosis.problems.front();
  diagnosis.obstacle = lacks_own_header(first, found) ? "header" : named_obstacle(first.message);
  if (!diagnosis.obstacle.empty()) {
    diagnosis.final = true;
  } else if (gcc_agrees(first, found, GccNames(found.includes, standard))) {
    diagnosis.final = !depends_on_standard(first, found);
  } else {
    diagnosis.obstacle = "clang";
  }

  const std::string prepared = prepare(source, standard).text;
  const std::vector<std::string_view> lines = lines_of(prepared);
  for (Problem& problem : diagnosis.problems) {
    problem.message = as_written(problem.message);
    if (problem.column == 0 || problem.line > std::ssize(lines)) continue;
    const std::string_view before = lines[problem.line - 1].substr(0, problem.column - 1);
    problem.column -= static_cast<int>(std::ranges::count(before, kHiddenMark));
  }
  return diagnosis;
}

}  // namespace blindfold::browser
