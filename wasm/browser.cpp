#include "browser/diagnosis.hpp"
#include "browser/margins.hpp"
#include "browser/prepare.hpp"
#include "values.hpp"

using blindfold::wasm::Record;
using namespace blindfold::browser;

EMSCRIPTEN_BINDINGS(browser) {
  Record<Prepared>("Prepared")
      .field<&Prepared::text>("text")
      .field<&Prepared::after_library>("afterLibrary");
  Record<Problem>("Problem")
      .field<&Problem::line>("line")
      .field<&Problem::column>("column")
      .field<&Problem::message>("message");
  blindfold::wasm::register_array<Problem>("Problem[]");
  Record<Diagnosis>("Diagnosis")
      .field<&Diagnosis::obstacle>("obstacle")
      .field<&Diagnosis::final>("final")
      .field<&Diagnosis::problems>("problems")
      .field<&Diagnosis::log>("log");
  emscripten::function(
      "prepare", +[](const std::string& source, int standard) {
        return prepare(source, static_cast<Standard>(standard));
      });
  emscripten::function(
      "diagnose", +[](const std::string& source, int standard, const std::string& log) {
        return diagnose(source, static_cast<Standard>(standard), log);
      });

  emscripten::function("timeAllowance", time_allowance);
  emscripten::constant("memoryAllowance", kMemoryAllowance);
  emscripten::function(
      "doubtAbout", +[](double time, double memory, bool python, bool emulated) {
        return std::string(doubt_about({time, memory, python, emulated}));
      });
}
