#pragma once

#include <cstdint>

// Declares a function that the page provides: see process.ts and semia.ts in ../engine. It is a
// C++ function in a namespace, so that it takes no name from the contestant.
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name)))

namespace __judge {

// Addresses and sizes cross as doubles, because a 64-bit integer would arrive as a slow BigInt.
inline double number(const void* address) {
  return static_cast<double>(reinterpret_cast<std::uintptr_t>(address));
}

// Runs `body` as a process runs its main function, between the globals' constructors and
// destructors.
void run_as_process(void (*body)());

}  // namespace __judge
