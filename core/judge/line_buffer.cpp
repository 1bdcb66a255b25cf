#include "judge/line_buffer.hpp"

#include <utility>

namespace blindfold::judge {

std::optional<std::string> LineBuffer::take(std::string_view& bytes) {
  while (!bytes.empty()) {
    const char byte = bytes.front();
    bytes.remove_prefix(1);
    if (byte == '\n') {
      if (line_.ends_with('\r')) line_.pop_back();
      return std::exchange(line_, {});
    }
    line_ += byte;
    if (line_.size() > longest_ + (byte == '\r' ? 1 : 0)) return std::exchange(line_, {});
  }
  return std::nullopt;
}

}  // namespace blindfold::judge
