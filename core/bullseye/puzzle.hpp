#pragma once

#include "bullseye/format.hpp"
#include "bullseye/grader.hpp"
#include "bullseye/strategies.hpp"
#include "common/contract.hpp"

namespace blindfold::bullseye {

struct Puzzle {
  using Case = bullseye::Case;
  using Grader = bullseye::Grader;

  static constexpr std::string_view name = "bullseye";
  static constexpr Words words{};
  static constexpr auto strategies = kStrategies;

  static Result<Case> generate(Random& random, const Options& options);
  static Case read(Reader& reader, const Options& /*options*/) { return read_case(reader); }
  static std::string print(const Case& a_case) { return bullseye::print(a_case); }
  static std::vector<Int> save(const Case& a_case) { return numbers_of(a_case); }
  static Case load(Reader& reader) { return read_case(reader); }

  static std::vector<Advice> solve(const Case& a_case, std::string_view strategy);
  static Advice hint(const Grader& grader, std::string_view strategy);
};

static_assert(blindfold::Puzzle<Puzzle>);

}  // namespace blindfold::bullseye
