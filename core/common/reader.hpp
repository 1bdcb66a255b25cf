#pragma once

#include <string_view>

#include "common/note.hpp"

namespace blindfold {

// Bytes. The largest contest input is under 130 KB.
inline constexpr Int kLongestInput = 16 << 20;

// Reads text token by token, as a contest program would, from text as people save and paste it.
// It remembers the first fault and then returns harmless values, so a format reads straight through
// and asks once, at the end, whether all went well.
class Reader {
 public:
  // `text` must outlive the reader.
  explicit Reader(std::string_view text);

  // Empty at the end of the text, and after a fault.
  std::string_view token();
  // `subject` is the catalogue's code for what the number means. Gives `low` after a fault.
  Int integer(std::string_view subject, Int low, Int high);

  bool at_end();
  // The line of the token that was read last, from 1.
  int line() const { return token_line_; }

  void fail(Note note);
  // A fault if anything is left to read.
  void expect_end();
  const Failure& failure() const { return failure_; }

  // `value` if the whole text was read without a fault.
  template <class T>
  Result<T> finish(T value) {
    expect_end();
    if (failure_) return *failure_;
    return value;
  }

 private:
  void skip_blanks();

  std::string_view rest_;
  int line_ = 1;
  int token_line_ = 1;
  Failure failure_;
};

// Reader::integer, for a format whose numbers are all small.
inline int read_int(Reader& reader, std::string_view subject, int low, int high) {
  return static_cast<int>(reader.integer(subject, low, high));
}

}  // namespace blindfold
