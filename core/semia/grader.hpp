#pragma once

#include <memory>
#include <optional>

#include "semia/cases.hpp"
#include "semia/senses.hpp"

namespace blindfold::semia {

inline constexpr std::array<std::string_view, 3> kWords{"find", "get", "answer"};

// What Semia has asked and been told.
struct Memory {
  int searched = 0;  // The number of her Find, or 0 before it.
  Offset found;
  std::array<int, kWindow.size()> window{};  // By place in kWindow; 0 where she has not read.
  std::vector<Int> answer;
};

class Grader {
 public:
  explicit Grader(const Case& a_case);

  Result<std::string> apply(const Move& move);

  const std::optional<Outcome>& outcome() const { return outcome_; }
  const Memory& memory() const { return memory_; }
  const Senses& senses() const { return senses_; }
  const Case& the_case() const { return case_; }
  const Grid& grid() const { return *grid_; }

 private:
  Result<std::string> find(Int number);
  Result<std::string> get(Int down, Int right);
  std::string end(Outcome outcome);

  Case case_;
  std::shared_ptr<const Grid> grid_;  // Shared, so that the `senses_` of a copy stay valid.
  Senses senses_;
  Memory memory_;
  std::optional<Outcome> outcome_;
};

}  // namespace blindfold::semia
