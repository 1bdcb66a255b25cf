#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullseye/rules.hpp"
#include "common/reader.hpp"

namespace blindfold::bullseye {

// `A B X Y R`, then the wall's half-width if it is not the contest's.
Case read_case(Reader& reader);
std::string print(const Case& a_case);
// The same numbers, in the same order.
std::vector<Int> numbers_of(const Case& a_case);

// The first line of the interactive protocol: `T A B`. It too ends with the wall's half-width if
// that is not the contest's.
struct Greeting {
  Int cases = 1;
  Limits limits;

  bool operator==(const Greeting&) const = default;
};

Greeting read_greeting(Reader& reader);
std::string print(const Greeting& greeting);

std::optional<Reply> parse_reply(std::string_view token);

}  // namespace blindfold::bullseye
