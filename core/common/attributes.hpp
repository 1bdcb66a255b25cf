#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/options.hpp"

// The written form of what is on screen: the element's attributes, as docs/element.md lists them.
namespace blindfold {

struct Attribute {
  std::string name;
  std::string value;    // Empty if it is absent.
  bool changed = true;  // Since the attributes were last accepted.

  bool operator==(const Attribute&) const = default;
};
using Attributes = std::vector<Attribute>;

// What is wrong with an attribute: either it is none of the `allowed` values, or the `reason`.
struct Refusal {
  std::string attribute;
  std::string allowed;
  Note reason;
};

// Like a Reader, it remembers the first fault and then returns harmless values.
class AttributeReader {
 public:
  // `attributes` must outlive the reader.
  explicit AttributeReader(const Attributes& attributes) : attributes_(attributes) {}

  std::string_view text(std::string_view name) const;
  // The same without the blanks around it.
  std::string_view word(std::string_view name) const;
  bool has(std::string_view name) const { return !text(name).empty(); }
  bool changed(std::string_view name) const;

  // Its place among `allowed`, in any letter case. Nothing if it is absent.
  std::optional<int> choice(std::string_view name, std::span<const std::string_view> allowed);
  // Zero if it is absent.
  int integer(Option option);

  // The value of `result`. Without one, the attribute is refused for that reason.
  template <class T>
  std::optional<T> take(std::string_view name, Result<T> result) {
    if (result) return std::move(*result);
    refuse(name, result.error());
    return std::nullopt;
  }
  void refuse(std::string_view name, const Note& reason);
  void refuse(std::string_view name, std::span<const std::string_view> allowed);
  const std::optional<Refusal>& refusal() const { return refusal_; }

 private:
  const Attribute* find(std::string_view name) const;

  const Attributes& attributes_;
  std::optional<Refusal> refusal_;
};

// Adds the attribute, unless its value is empty.
void write(Attributes& attributes, std::string_view name, std::string_view value);

// Adds to a list that has commas between its items.
void append_item(std::string& list, std::string_view item);

}  // namespace blindfold
