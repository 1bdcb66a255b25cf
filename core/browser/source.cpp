#include "browser/source.hpp"

#include <algorithm>
#include <cctype>

namespace blindfold::browser {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_word(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '$';
}

// The length of `text` up to and including `end`, or all of it.
std::size_t through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

// The length up to the first `end` or line end that no backslash escapes.
std::size_t up_to(std::string_view text, char end) {
  std::size_t length = 1;
  while (length < text.size() && text[length] != end && text[length] != '\n') {
    length += text[length] == '\\' ? 2 : 1;
  }
  return std::min(length, text.size());
}

// The length of the token, comment or space that `text` starts with.
std::size_t length_of_first(std::string_view text) {
  if (text.starts_with("//")) return up_to(text, '\n');
  if (text.starts_with("/*")) return through(text, "*/", 2);
  if (text.starts_with("::") || text.starts_with("->") || text.starts_with("--") ||
      text.starts_with("\\\n")) {
    return 2;
  }
  if (text[0] == '"' || text[0] == '\'') return std::min(up_to(text, text[0]) + 1, text.size());
  if (text.starts_with("R\"")) {
    const std::size_t open = std::min(text.find('('), text.size());
    return through(text, ')' + std::string(text.substr(2, open - 2)) + '"', open);
  }
  const auto continues = [&](char letter) {
    return is_word(letter) || (is_digit(text[0]) && (letter == '\'' || letter == '.'));
  };
  return std::max<std::size_t>(1, std::ranges::find_if_not(text, continues) - text.begin());
}

// Each directive ends in a ";", so that what follows it starts a statement.
std::vector<std::string_view> tokens_of(std::string_view source, std::vector<Include>& includes) {
  std::vector<std::string_view> tokens;
  bool in_directive = false;
  for (std::string_view rest = source; !rest.empty();) {
    std::string_view token = rest.substr(0, length_of_first(rest));
    const bool names_directive = !tokens.empty() && tokens.back() == "#";
    if (names_directive && (token == "include" || token == "pragma")) {
      token = rest.substr(0, up_to(rest, '\n'));
      const std::size_t open = token.find_first_of("<\"");
      if (token.starts_with("include") && open != std::string_view::npos) {
        const std::size_t close = token.find_first_of(">\"", open + 1);
        includes.push_back({token.substr(open + 1, close - open - 1), token[open] == '"',
                            source.size() - rest.size()});
      }
    } else if (token == "\n" && in_directive) {
      in_directive = false;
      tokens.emplace_back(";");
    } else if (std::isspace(static_cast<unsigned char>(token[0])) == 0 && token != "\\\n" &&
               !token.starts_with("//") && !token.starts_with("/*")) {
      in_directive |= token == "#";
      tokens.push_back(token);
    }
    rest.remove_prefix(token.size());
  }
  return tokens;
}

bool is_identifier(std::string_view token) {
  return !is_digit(token[0]) && std::ranges::all_of(token, is_word);
}

}  // namespace

bool Scan::mentions(std::string_view word) const {
  return std::ranges::count(identifiers, word, &Identifier::text) > 0;
}

Scan scan(std::string_view source) {
  Scan found;
  const std::vector<std::string_view> tokens = tokens_of(source, found.includes);
  const auto at = [&](std::ptrdiff_t index) {
    return index >= 0 && index < std::ssize(tokens) ? tokens[index] : ";";
  };
  for (std::ptrdiff_t index = 0; index < std::ssize(tokens); ++index) {
    const std::string_view token = tokens[index];
    if (!is_identifier(token) || at(index - 1) == "#") continue;
    const std::string_view scope = at(index - 2);
    const bool qualified = at(index - 1) == "::" && scope != "std" && scope != "return" &&
                           (is_identifier(scope) || scope == ">");
    found.identifiers.push_back({token, static_cast<std::size_t>(token.data() - source.data()),
                                 at(index - 1), at(index + 1), qualified});
  }
  return found;
}

}  // namespace blindfold::browser
