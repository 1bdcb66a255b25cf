#include "judge/replay.hpp"

#include <algorithm>

namespace blindfold::judge {
namespace {

// Its first few lines, cut between two characters.
std::string start_of(std::string_view text) {
  constexpr std::size_t kLongest = 160;
  constexpr int kMostLines = 4;
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  std::size_t length = 0;
  for (int lines = 1; length < std::min(text.size(), kLongest); ++length) {
    if (text[length] == '\n' && ++lines > kMostLines) break;
  }
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  std::string start(text.substr(0, length));
  std::erase_if(start, [](unsigned char byte) { return byte < ' ' && byte != '\n'; });
  return length < text.size() ? start + "…" : start;
}

// Python, Java and C++ all end with the cause, but for a stack trace, which is indented.
std::string_view last_words(std::string_view errors) {
  std::string_view found;
  while (!errors.empty()) {
    const std::string_view line = errors.substr(0, errors.find('\n'));
    errors.remove_prefix(std::min(line.size() + 1, errors.size()));
    if (!line.empty() && line.find_first_of(" \t\r") != 0) found = line;
  }
  return found;
}

}  // namespace

RunResult run_result_of(const TestResult& failure, std::string_view output) {
  const bool died = failure.outcome.verdict == Verdict::RTE;
  return {failure.outcome, start_of(output), died ? start_of(last_words(failure.errors)) : ""};
}

}  // namespace blindfold::judge
