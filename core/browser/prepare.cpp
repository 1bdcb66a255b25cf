#include "browser/prepare.hpp"

#include <algorithm>
#include <set>

namespace blindfold::browser {
namespace {

bool is_member(const Identifier& name) { return name.before == "." || name.before == "->"; }

// Such a macro rewrites the headers that follow it.
bool redefines_int_early(const Scan& found) {
  return std::ranges::any_of(found.identifiers, [&](const Identifier& name) {
    return name.text == "int" && name.before == "define" && !found.includes.empty() &&
           name.offset < found.includes.front().offset;
  });
}

// GCC lets `main`, and nothing else, go without a type.
bool is_untyped_main(const Identifier& name) {
  return name.text == "main" && name.after == "(" && (name.before == ";" || name.before == "}");
}

class Hider {
 public:
  Hider(const Scan& found, Standard standard) : gcc_(found.includes, standard) {
    for (const Identifier& name : found.identifiers) {
      if (is_member(name) && name.after == "(") methods_.insert(name.text);
      // `views::reverse` and `ios::left` are not the `reverse` and `left` of std.
      if (name.qualified) kept_.insert(name.text);
      if (name.after == "<" || name.text.ends_with("stream")) types_.insert(name.text);
      declares_c_functions_ |= name.text == "extern" && name.after == "\"C\"";
    }
  }

  bool hides(const Identifier& name) const {
    if (!GccNames::in_library(name.text) || kept_.contains(name.text)) return false;
    // A method may be the library's, as in `seen.count(x)` beside a variable called `count`.
    if (methods_.contains(name.text) && name.after == "(") return false;
    if (declares_c_functions_ && name.after == "(") return false;
    return !gcc_.shows(name.text) || (gcc_.only_declares(name.text) && types_.contains(name.text));
  }

 private:
  GccNames gcc_;
  std::set<std::string_view> methods_;
  std::set<std::string_view> kept_;
  std::set<std::string_view> types_;
  bool declares_c_functions_ = false;
};

}  // namespace

Prepared prepare(std::string_view source, Standard standard) {
  const Scan found = scan(source);
  if (redefines_int_early(found)) return {std::string(source), false};
  const Hider hider(found, standard);
  Prepared prepared;
  std::size_t copied = 0;
  bool has_main = false;
  for (const Identifier& name : found.identifiers) {
    prepared.text += source.substr(copied, name.offset - copied);
    if (is_untyped_main(name) && !has_main) prepared.text += "signed ";
    has_main |= name.text == "main" && name.after == "(";
    prepared.text += name.text;
    if (hider.hides(name)) prepared.text += kHiddenMark;
    copied = name.offset + name.text.size();
  }
  prepared.text += source.substr(copied);
  return prepared;
}

}  // namespace blindfold::browser
