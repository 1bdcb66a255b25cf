#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/note.hpp"
#include "common/text.hpp"

// How the core's values cross to JavaScript: as plain objects and arrays that need no `delete`.
namespace blindfold::wasm {

// JavaScript has no use for a bigint or a view of wasm memory. Our integers are exact in a double.
template <class T>
T plain(const T& value) {
  return value;
}
inline double plain(const Int& value) { return static_cast<double>(value); }
inline std::string plain(const std::string_view& value) { return std::string(value); }

// Any number that a page may send, Infinity and NaN too, as a count.
inline Int count_of(double value) {
  return value > 0 ? static_cast<Int>(std::min(value, 1e15)) : 0;
}

// Embind wants a setter of the getter's type. This one has the type's name and none of its code.
template <class T>
struct Unread {};

// A struct that only ever crosses from C++ to JavaScript.
template <class T>
class Record {
 public:
  explicit Record(const char* name) : object_(name) {}

  template <auto member>
  Record& field(const char* name) {
    object_.field(name, get<member>, +[](T&, Unread<decltype(get<member>(std::declval<T>()))>) {});
    return *this;
  }

 private:
  template <auto member>
  static auto get(const T& value) {
    return plain(value.*member);
  }

  emscripten::value_object<T> object_;
};

// Lets std::vector<T> cross, under this TypeScript type. Vectors of std::uint8_t and double cross
// in one piece, as a Uint8Array and a Float64Array.
template <class T>
void register_array(const char* type) {
  emscripten::register_type<std::vector<T>>(type);
}

// An enum whose values have names crosses as those, so that TypeScript sees a union of strings.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { names_of(value); };

// Gives that union.
template <NamedEnum E>
std::string register_enum() {
  std::string type;
  for (const std::string_view name : names_of(E{})) {
    ((type += type.empty() ? "'" : " | '") += name) += '\'';
  }
  emscripten::register_type<E>(type.c_str());
  return type;
}

// Binds a function that lists the values, by which to read an array of numbers that holds them.
template <NamedEnum E>
void bind_values_of(const char* name) {
  register_array<E>(('(' + register_enum<E>() + ")[]").c_str());
  emscripten::function(
      name, +[] {
        std::vector<E> values;
        while (values.size() < names_of(E{}).size())
          values.push_back(static_cast<E>(values.size()));
        return values;
      });
}

}  // namespace blindfold::wasm

template <blindfold::wasm::NamedEnum E>
struct emscripten::internal::BindingType<E> {
  using WireType = BindingType<val>::WireType;

  template <class Policy>
  static WireType toWireType(E value, Policy policy) {
    const val name(std::string(names_of(value)[static_cast<int>(value)]));
    return BindingType<val>::toWireType(name, policy);
  }
  static E fromWireType(WireType wire) {
    const auto name = BindingType<val>::fromWireType(wire).as<std::string>();
    return static_cast<E>(blindfold::index_of(name, names_of(E{})).value_or(0));
  }
};

template <class T>
struct emscripten::internal::TypeID<blindfold::wasm::Unread<T>> : TypeID<T> {};

template <class T>
struct emscripten::internal::BindingType<blindfold::wasm::Unread<T>> {
  using WireType = int;
  static blindfold::wasm::Unread<T> fromWireType(WireType) { return {}; }
};

template <class T>
struct emscripten::internal::BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  template <class Policy>
  static WireType toWireType(const std::vector<T>& items, Policy policy) {
    if constexpr (std::is_same_v<T, std::uint8_t> || std::is_same_v<T, double>) {
      const val view(typed_memory_view(items.size(), items.data()));
      return BindingType<val>::toWireType(view.call<val>("slice"), policy);
    } else {
      val array = val::array();
      for (int index = 0; index < std::ssize(items); ++index) {
        array.set(index, blindfold::wasm::plain(items[index]));
      }
      return BindingType<val>::toWireType(std::move(array), policy);
    }
  }
};

namespace blindfold::wasm {

// Lets a Note cross, and a Failure.
inline void bind_notes() {
  register_array<Int>("number[]");
  Record<Note>("Note")
      .field<&Note::code>("code")
      .field<&Note::numbers>("numbers")
      .field<&Note::subject>("subject")
      .field<&Note::text>("text");
  emscripten::register_optional<Note>();
}

}  // namespace blindfold::wasm
