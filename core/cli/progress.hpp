#pragma once

#include <string_view>

#include "judge/posix/pool.hpp"

namespace blindfold::cli {

// One line on standard error, only if that is a terminal, which is wiped when this goes.
class Progress {
 public:
  explicit Progress(std::string_view text = {}) { show(text); }
  Progress(const Progress&) = delete;
  ~Progress() { show(""); }

  void show(std::string_view text) const;
  void show(const judge::Standing& standing, const judge::Limits& limits) const;
};

}  // namespace blindfold::cli
