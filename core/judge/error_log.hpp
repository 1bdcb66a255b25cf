#pragma once

#include <string>
#include <string_view>

namespace blindfold::judge {

// A program's standard error, in bounded memory. Of a long one it keeps the start, where a
// compiler's first error is, and the end, where a crash is explained.
class ErrorLog {
 public:
  static constexpr std::size_t kKeptAtEachEnd = 4000;

  void add(std::string_view bytes);
  // Leaves the log empty.
  std::string take();

 private:
  void shorten();

  std::string text_;
};

}  // namespace blindfold::judge
