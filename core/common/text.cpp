#include "common/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace blindfold {

std::optional<Int> parse_integer(std::string_view token) {
  Int sign = 1;
  for (const std::string_view prefix : {"-", "−", "+"}) {
    if (!token.starts_with(prefix)) continue;
    token.remove_prefix(prefix.size());
    sign = prefix == "+" ? 1 : -1;
    break;
  }
  if (token.empty()) return std::nullopt;
  Int magnitude = 0;
  for (const char digit : token) {
    if (digit < '0' || digit > '9') return std::nullopt;
    const bool overflows = magnitude > kLargestInteger / 10;
    magnitude = overflows ? kLargestInteger + 1 : magnitude * 10 + (digit - '0');
  }
  return sign * magnitude;
}

Result<std::uint64_t> parse_seed(std::string_view text) {
  const std::optional<Int> seed = parse_integer(text);
  if (!seed || std::abs(*seed) > kLargestInteger) return Note("option.seed").quoting(text);
  return static_cast<std::uint64_t>(*seed);
}

std::string join(std::span<const Int> numbers) {
  // Written in place: a string for each of a share code's 50,000 numbers would stall the page.
  constexpr std::size_t kLongestNumber = 20;
  std::string text(numbers.size() * (kLongestNumber + 1), ' ');
  char* next = text.data();
  for (const Int number : numbers)
    next = std::to_chars(next, next + kLongestNumber, number).ptr + 1;
  text.resize(numbers.empty() ? 0 : next - text.data() - 1);
  return text;
}

std::string line_of(std::initializer_list<Int> numbers) {
  return join({numbers.begin(), numbers.size()}) + '\n';
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = text.find(separator, begin);
    pieces.push_back(text.substr(begin, end - begin));
  }
  return pieces;
}

std::optional<int> index_of(std::string_view word, std::span<const std::string_view> words) {
  const auto lower = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  for (int index = 0; index < std::ssize(words); ++index) {
    if (std::ranges::equal(word, words[index], {}, lower, lower)) return index;
  }
  return std::nullopt;
}

}  // namespace blindfold
