#include "common/note.hpp"

#include <algorithm>

namespace blindfold {

Note::Note(std::string_view code, std::initializer_list<Int> numbers)
    : code(code), numbers(numbers) {}

// Out of line, because notes are made in many places and the wasm modules must stay small.
Note::Note(const Note&) = default;
Note::Note(Note&&) noexcept = default;
Note& Note::operator=(const Note&) = default;
Note& Note::operator=(Note&&) noexcept = default;
Note::~Note() = default;

Note&& Note::about(std::string_view subject_code) && {
  subject = subject_code;
  return std::move(*this);
}

Note&& Note::quoting(std::string_view input) && {
  constexpr std::size_t kLongest = 40;
  const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  std::size_t length = std::min(input.size(), kLongest);
  while (length > 0 && length < input.size() && continues_a_character(input[length])) --length;
  text = input.substr(0, length);
  for (char& byte : text) {
    if (static_cast<unsigned char>(byte) < ' ') byte = ' ';
  }
  if (length < input.size()) text += "…";
  return std::move(*this);
}

}  // namespace blindfold
