#include "common/attributes.hpp"

#include "common/reader.hpp"
#include "common/text.hpp"

namespace blindfold {

const Attribute* AttributeReader::find(std::string_view name) const {
  for (const Attribute& attribute : attributes_) {
    if (attribute.name == name) return &attribute;
  }
  return nullptr;
}

std::string_view AttributeReader::text(std::string_view name) const {
  const Attribute* attribute = find(name);
  return attribute ? std::string_view(attribute->value) : std::string_view();
}

std::string_view AttributeReader::word(std::string_view name) const {
  Reader reader(text(name));
  const std::string_view token = reader.token();
  return reader.at_end() && !reader.failure() ? token : text(name);
}

bool AttributeReader::changed(std::string_view name) const {
  const Attribute* attribute = find(name);
  return attribute && attribute->changed;
}

std::optional<int> AttributeReader::choice(std::string_view name,
                                           std::span<const std::string_view> allowed) {
  if (!has(name)) return std::nullopt;
  const std::optional<int> index = index_of(word(name), allowed);
  if (!index) refuse(name, allowed);
  return index;
}

int AttributeReader::integer(Option option) {
  if (!has(option.name)) return 0;
  const std::optional<Int> value = parse_integer(word(option.name));
  if (value && option.allows(*value)) return static_cast<int>(*value);
  refuse(option.name,
         Note(value ? "option.outOfRange" : "option.notInteger", {option.least, option.most})
             .quoting(word(option.name)));
  return 0;
}

void AttributeReader::refuse(std::string_view name, const Note& reason) {
  if (!refusal_) refusal_ = Refusal{std::string(name), {}, reason};
}

void AttributeReader::refuse(std::string_view name, std::span<const std::string_view> allowed) {
  if (refusal_) return;
  refuse(name, Note("option.unused"));
  for (const std::string_view value : allowed) append_item(refusal_->allowed, value);
}

void write(Attributes& attributes, std::string_view name, std::string_view value) {
  if (!value.empty()) attributes.push_back({std::string(name), std::string(value)});
}

void append_item(std::string& list, std::string_view item) {
  if (!list.empty()) list += ", ";
  list += item;
}

}  // namespace blindfold
