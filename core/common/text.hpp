#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/note.hpp"

namespace blindfold {

// The largest magnitude that we read. Two such numbers can be subtracted without overflow.
inline constexpr Int kLargestInteger = 999'999'999'999'999'999;

// Takes "+7" and the typographic "−7" too. A magnitude past kLargestInteger comes back as one more
// than that, so that it is reported as out of range and not as something other than a number.
std::optional<Int> parse_integer(std::string_view token);

Result<std::uint64_t> parse_seed(std::string_view text);

// The numbers with a space between each two.
std::string join(std::span<const Int> numbers);

// The same, as a whole line of a contest format.
std::string line_of(std::initializer_list<Int> numbers);

// The pieces between the separators.
std::vector<std::string_view> split(std::string_view text, char separator);

// Where `word` is among `words`, whatever its letter case.
std::optional<int> index_of(std::string_view word, std::span<const std::string_view> words);

}  // namespace blindfold
