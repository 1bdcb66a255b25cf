#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace blindfold::judge {

// Puts together the lines of a protocol, which arrive in pieces of any size.
class LineBuffer {
 public:
  explicit LineBuffer(std::size_t longest) : longest_(longest) {}

  // Takes the next line off the front of `bytes`, without its LF or CRLF. If they hold no line end
  // it keeps them for the next call. A line that is too long comes back as soon as that is clear.
  std::optional<std::string> take(std::string_view& bytes);
  // What came after the last line end.
  const std::string& unfinished() const { return line_; }

 private:
  std::size_t longest_;
  std::string line_;
};

}  // namespace blindfold::judge
