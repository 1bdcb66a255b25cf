#include "browser/problems.hpp"

#include <charconv>
#include <optional>
#include <tuple>

namespace blindfold::browser {
namespace {

struct Place {
  int line = 0;
  int column = 0;
};

std::optional<std::string_view> after(std::string_view text, std::string_view mark) {
  const std::size_t found = text.find(mark);
  if (found == std::string_view::npos) return std::nullopt;
  return text.substr(found + mark.size());
}

// For text that starts as "solution.cpp:12:5".
std::optional<Place> place_of(std::string_view text) {
  constexpr std::string_view kFile = "solution.cpp:";
  if (!text.starts_with(kFile)) return std::nullopt;
  Place place;
  const char* end = text.data() + text.size();
  const char* colon = std::from_chars(text.data() + kFile.size(), end, place.line).ptr;
  if (colon != end) std::from_chars(colon + 1, end, place.column);
  return place;
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t first = 0; first < text.size(); first += lines.back().size() + 1) {
    lines.push_back(text.substr(first, text.find('\n', first) - first));
  }
  return lines;
}

std::vector<Problem> problems_in(std::string_view log) {
  std::vector<Problem> problems;
  int included_at = 0;
  for (const std::string_view text : lines_of(log)) {
    // Quotations of the source are indented.
    if (text.starts_with(' ')) continue;
    const std::optional<Place> own = place_of(text);
    if (const auto includer = after(text, "In file included from ")) {
      included_at = place_of(*includer).value_or(Place{included_at}).line;
    } else if (const auto linker = after(text, "wasm-ld: error: ")) {
      // It may start with the name of an object.
      const bool named = linker->find(": ") + 1 == linker->find(' ');
      problems.push_back({.message = std::string(named ? *after(*linker, " ") : *linker)});
    } else if (const auto error = after(text, " error: ");
               error && text.find(':') < text.find(' ')) {
      const Place place = own.value_or(Place{included_at});
      problems.push_back({place.line, place.column, std::string(*error), !own});
    } else if (const auto note = after(text, ": note: "); note && !problems.empty()) {
      Problem& last = problems.back();
      last.notes.emplace_back(*note);
      last.noted_in_header |= !own;
      if (own && last.column == 0)
        std::tie(last.line, last.column) = std::pair(own->line, own->column);
    }
  }
  // Later errors inside headers follow from the first, and the compiler stops saying from where.
  for (std::size_t index = problems.size(); index-- > 1;) {
    if (problems[index].in_header && problems[index].column == 0) {
      problems.erase(problems.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
  return problems;
}

}  // namespace blindfold::browser
