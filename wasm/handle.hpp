#pragma once

#include <emscripten/bind.h>

#include <cstdint>
#include <string>

#include "common/session.hpp"

// A Session crosses to JavaScript as its address, and web/player/wasm.ts makes an object of the
// functions that take one. Embind's classes would add 3 KB of gzipped runtime to every puzzle.
namespace blindfold::wasm {

template <Puzzle P>
class SessionFunctions {
 public:
  SessionFunctions() {
    emscripten::function("newSession", +[] { return reinterpret_cast<Address>(new Session<P>); });
    function("delete", +[](Session<P>& session) { delete &session; });
  }

  // The first parameter of `call` is the session.
  template <class Result, class... Parameters>
  SessionFunctions& function(const char* name, Result (*call)(Parameters...), auto... policies) {
    emscripten::function(prefixed(name).c_str(), call, policies...);
    return *this;
  }

 private:
  using Address = std::uintptr_t;

  static std::string prefixed(const char* name) { return std::string("session_") += name; }
};

}  // namespace blindfold::wasm

template <class P>
struct emscripten::internal::TypeID<blindfold::Session<P>> : TypeID<std::uintptr_t> {};

template <class P>
struct emscripten::internal::BindingType<blindfold::Session<P>> {
  using WireType = blindfold::Session<P>*;
  static blindfold::Session<P>& fromWireType(WireType address) { return *address; }
};
