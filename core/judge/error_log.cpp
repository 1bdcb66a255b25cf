#include "judge/error_log.hpp"

#include <utility>

namespace blindfold::judge {

void ErrorLog::add(std::string_view bytes) {
  text_ += bytes;
  // Not at every call, since a program may write a byte at a time.
  if (text_.size() > 16 * kKeptAtEachEnd) shorten();
}

std::string ErrorLog::take() {
  shorten();
  return std::exchange(text_, {});
}

void ErrorLog::shorten() {
  constexpr std::string_view kGap = "\n…\n";
  if (text_.size() < 2 * kKeptAtEachEnd + kGap.size()) return;
  text_.replace(kKeptAtEachEnd, text_.size() - 2 * kKeptAtEachEnd, kGap);
}

}  // namespace blindfold::judge
