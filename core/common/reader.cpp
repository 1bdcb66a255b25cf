#include "common/reader.hpp"

#include "common/text.hpp"

namespace blindfold {
namespace {

// How many bytes of blank `text` starts with. Text copied from a web page or saved by Windows
// brings no-break, ideographic and zero-width spaces, and byte-order marks.
std::size_t blank_length(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return first == ' ' || (first >= '\t' && first <= '\r') ? 1 : 0;
  for (const std::string_view blank : {"\u00A0", "\u3000", "\u200B", "\uFEFF"}) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

}  // namespace

Reader::Reader(std::string_view text) : rest_(text) {
  if (std::ssize(text) > kLongestInput) fail(Note("input.tooLong", {kLongestInput >> 20}));
  if (text.substr(0, 8).find('\0') != std::string_view::npos) fail(Note("input.notUtf8"));
}

void Reader::skip_blanks() {
  while (!rest_.empty()) {
    const std::size_t length = blank_length(rest_);
    if (length == 0) return;
    if (rest_.front() == '\n' || (rest_.front() == '\r' && !rest_.starts_with("\r\n"))) ++line_;
    rest_.remove_prefix(length);
  }
}

bool Reader::at_end() {
  skip_blanks();
  return rest_.empty();
}

std::string_view Reader::token() {
  if (at_end()) return {};
  token_line_ = line_;
  std::size_t length = 1;
  while (length < rest_.size() && blank_length(rest_.substr(length)) == 0) ++length;
  const std::string_view token = rest_.substr(0, length);
  rest_.remove_prefix(length);
  return token;
}

Int Reader::integer(std::string_view subject, Int low, Int high) {
  const std::string_view text = token();
  const std::optional<Int> value = parse_integer(text);
  if (value && *value >= low && *value <= high) return *value;
  if (failure_) return low;
  Note note = text.empty() ? Note("input.endsEarly", {line()})
              : value      ? Note("input.outOfRange", {line(), low, high})
                           : Note("input.notInteger", {line()});
  fail(std::move(note).about(subject).quoting(text));
  return low;
}

void Reader::fail(Note note) {
  if (!failure_) failure_ = std::move(note);
  rest_ = {};
}

void Reader::expect_end() {
  const std::string_view extra = token();
  if (!extra.empty()) fail(Note("input.extra", {line()}).quoting(extra));
}

}  // namespace blindfold
