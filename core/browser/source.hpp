#pragma once

#include <string>
#include <string_view>
#include <vector>

// What can be told from the words of a C++ source, without compiling it.
namespace blindfold::browser {

struct Identifier {
  std::string_view text;
  std::size_t offset = 0;
  std::string_view before;  // The token before it.
  std::string_view after;
  bool qualified = false;  // By a class, or a namespace other than std: `ios::left`.
};

struct Include {
  std::string_view header;
  bool quoted = false;
  std::size_t offset = 0;
};

// Its views point into the source. Comments, literals and pragmas are left out.
struct Scan {
  std::vector<Identifier> identifiers;
  std::vector<Include> includes;

  bool mentions(std::string_view word) const;
};

Scan scan(std::string_view source);

}  // namespace blindfold::browser
