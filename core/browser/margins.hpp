#pragma once

#include <string_view>

// A browser cannot tell what a run would have cost on a contest's machine. It gives a verdict on
// time or memory only where the difference cannot matter.
namespace blindfold::browser {

// What was measured of a run, each as a multiple of its limit.
struct Cost {
  double time = 0;
  double memory = 0;  // Touched, by a sample of the pages.
  bool python = false;
  bool emulated = false;  // It did much `long double` or 128-bit arithmetic in software.
};

// A run is stopped at these multiples of its limits, beyond which it has failed on any machine.
constexpr double time_allowance(bool python) { return python ? 4 : 3; }
inline constexpr double kMemoryAllowance = 1.1;

// Why the run gets no verdict: "time", "arithmetic" or "nearMemory". Empty if it gets one.
constexpr std::string_view doubt_about(const Cost& cost) {
  if (cost.memory >= kMemoryAllowance) return "";
  // Python's objects are half as large here, where its pointers have 32 bits.
  if (cost.memory > (cost.python ? 0.5 : 1 / kMemoryAllowance)) return "nearMemory";
  if (cost.time <= 1) return "";
  if (cost.emulated) return "arithmetic";
  return cost.time < time_allowance(cost.python) ? "time" : "";
}

}  // namespace blindfold::browser
