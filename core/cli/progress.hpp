#pragma once

#include <string_view>

#include "judge/result.hpp"

namespace blindfold::cli {

// One line on standard error, only if that is a terminal, which is wiped when this goes.
class Progress {
 public:
  explicit Progress(std::string_view text = {}) { show(text); }
  Progress(const Progress&) = delete;
  ~Progress() { show(""); }

  void show(std::string_view text) const;
  void show(const judge::Report& so_far) const;
};

}  // namespace blindfold::cli
