#include "cli/english.hpp"

#include "cli/json.hpp"
#include "common/text.hpp"

namespace blindfold::cli {
namespace {

std::string sentence_for(const std::string& code) {
  static const std::map<std::string, std::string> catalogue = load_catalogue();
  const auto entry = catalogue.find(code);
  return entry == catalogue.end() ? code : entry->second;
}

std::string value_of(std::string_view name, const Note& note) {
  if (name == "text") return note.text;
  if (name == "subject") return sentence_for(note.subject);
  return std::to_string(note.numbers.at(parse_integer(name).value()));
}

}  // namespace

// In one pass, so that braces in a person's own text stay as they are.
std::string english(const Note& note) {
  const std::string sentence = sentence_for(note.code);
  std::string text;
  std::size_t done = 0;
  for (std::size_t open = 0; (open = sentence.find('{', done)) != std::string::npos;) {
    const std::size_t close = sentence.find('}', open);
    text += sentence.substr(done, open - done);
    text += value_of(sentence.substr(open + 1, close - open - 1), note);
    done = close + 1;
  }
  return text + sentence.substr(done);
}

}  // namespace blindfold::cli
