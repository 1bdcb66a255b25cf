#include "browser/names.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace blindfold::browser {
namespace {

// Names that the same headers declare. A mask has a bit for each of kHeaders.
struct Group {
  std::uint64_t high17, low17, high20, low20;
  // "::abs" is global or a macro, "sort" is in std, and "array<" is a complete class of std.
  std::string_view entries;
};

#include "browser/gcc_names.inc"

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t first = 0; first < text.size(); first += words.back().size() + 1) {
    words.push_back(text.substr(first, text.find(' ', first) - first));
  }
  return words;
}

const Group* group_of(std::string_view entry) {
  static const auto groups = [] {
    std::unordered_map<std::string_view, const Group*> all;
    for (const Group& group : kGroups) {
      for (const std::string_view word : words_of(group.entries)) all[word] = &group;
    }
    return all;
  }();
  const auto found = groups.find(entry);
  return found == groups.end() ? nullptr : found->second;
}

// Negative for a header that the table lacks.
std::ptrdiff_t bit_of(std::string_view header) {
  static const std::vector<std::string_view> headers = words_of(kHeaders);
  const auto found = std::ranges::find(headers, header);
  return found == headers.end() ? -1 : found - headers.begin();
}

}  // namespace

GccNames::GccNames(std::span<const Include> includes, Standard standard) : standard_(standard) {
  for (const Include& include : includes) {
    if (include.header == "semia.h" || include.header == "spirit.h") {
      headers_.set(bit_of("utility")).set(bit_of("vector"));
    } else if (has_header(include.header)) {
      headers_.set(bit_of(include.header));
    } else if (!include.quoted) {
      complete_ = false;
    }
  }
  if (!complete_) headers_.set();
}

bool GccNames::in_library(std::string_view name) {
  return group_of(name) != nullptr || group_of("::" + std::string(name)) != nullptr;
}

bool GccNames::has_header(std::string_view header) { return bit_of(header) >= 0; }

bool GccNames::has(std::string_view entry) const {
  const Group* group = group_of(entry);
  if (group == nullptr) return false;
  const bool old = standard_ == Standard::Cpp17;
  const std::bitset<128> high(old ? group->high17 : group->high20);
  const std::bitset<128> low(old ? group->low17 : group->low20);
  return ((high << 64 | low) & headers_).any();
}

bool GccNames::shows_global(std::string_view name) const { return has("::" + std::string(name)); }

bool GccNames::shows_in_std(std::string_view name) const { return has(name); }

bool GccNames::only_declares(std::string_view name) const {
  const std::string defined = std::string(name) + '<';
  return has(name) && group_of(defined) != nullptr && !has(defined);
}

}  // namespace blindfold::browser
