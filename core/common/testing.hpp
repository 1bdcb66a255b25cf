#pragma once

#include <optional>
#include <string>

#include "common/text.hpp"
#include "common/verdict.hpp"

// For tests: notes and outcomes as one line, so that one comparison checks all of their parts.
namespace blindfold {

// Such as "input.notInteger 2 expogo.x '1e9'".
inline std::string spelled(const Note& note) {
  std::string line = note.code;
  if (!note.numbers.empty()) line += ' ' + join(note.numbers);
  if (!note.subject.empty()) line += ' ' + note.subject;
  if (!note.text.empty()) line += " '" + note.text + "'";
  return line;
}

inline std::string spelled(const std::optional<Outcome>& outcome) {
  if (!outcome) return "no verdict";
  return std::string(name_of(outcome->verdict)) + ' ' + spelled(outcome->reason);
}

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : spelled(result.error());
}

}  // namespace blindfold
