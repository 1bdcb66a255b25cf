#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace blindfold {

using Int = std::int64_t;

// Something to tell a person, in no language yet. `code` names a sentence in a catalogue, where
// {0}, {1}… stand for the numbers, {subject} for another entry and {text} for the person's own
// text. Errors and verdicts are in the folder's notes.json, which the command and the page both
// read.
struct Note {
  Note() = default;
  explicit Note(std::string_view code, std::initializer_list<Int> numbers = {});
  Note(const Note&);
  Note(Note&&) noexcept;
  Note& operator=(const Note&);
  Note& operator=(Note&&) noexcept;
  ~Note();
  bool operator==(const Note&) const = default;

  Note&& about(std::string_view subject_code) &&;
  // Keeps a short, printable piece of `input`, so that a message stays one line.
  Note&& quoting(std::string_view input) &&;

  std::string code;
  std::vector<Int> numbers;
  std::string subject;
  std::string text;
};

// Empty when all went well.
using Failure = std::optional<Note>;

// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Note error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Note& error() const { return error_; }

 private:
  std::optional<T> value_;
  Note error_;
};

}  // namespace blindfold
