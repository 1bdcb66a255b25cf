#pragma once

#include "common/round.hpp"
#include "values.hpp"

namespace blindfold::wasm {

// A step or a hint, with its move as text. The text is empty for a remark.
struct Entry {
  std::string move;
  std::string reply;
  Note reason;
};

inline Entry entry_of(const std::optional<Move>& move, const std::string& reply,
                      const Note& reason) {
  return {move ? print(*move) : "", reply, reason};
}

struct Ending {
  std::string_view verdict;
  Note reason;
};

// A place for a Round, which JavaScript keeps for as long as it likes and fills again and again.
// Only the `open` functions may be called while it is empty. One that fails changes nothing.
template <Puzzle P>
struct Table {
  std::optional<Round<P>> round;

  Failure open(Result<Round<P>> opened) {
    if (!opened) return opened.error();
    round.emplace(std::move(*opened));
    return std::nullopt;
  }
  void open(P::Case a_case) { round.emplace(std::move(a_case)); }

  const P::Case& the_case() const { return round->the_case(); }
  const P::Grader& grader() const { return round->grader(); }
};

// Binds what every puzzle has, as the class `Round`. The puzzle adds its own views and edits.
template <Puzzle P>
emscripten::class_<Table<P>> bind_round() {
  using T = Table<P>;

  bind_notes();
  register_array<std::string_view>("string[]");
  Record<Entry>("Entry")
      .field<&Entry::move>("move")
      .field<&Entry::reply>("reply")
      .field<&Entry::reason>("reason");
  register_array<Entry>("Entry[]");
  Record<Ending>("Ending").field<&Ending::verdict>("verdict").field<&Ending::reason>("reason");
  emscripten::register_optional<Ending>();
  emscripten::value_object<Options>("Options")
      .field("strategy", &Options::strategy)
      .field("level", &Options::level)
      .field("numbers", &Options::numbers);

  emscripten::function(
      "strategies",
      +[] { return std::vector<std::string_view>(P::strategies.begin(), P::strategies.end()); });

  emscripten::class_<T> table("Round");
  table.template constructor<>()
      .function(
          "openCode",
          +[](T& t, const std::string& code) { return t.open(Round<P>::from_code(code)); })
      .function(
          "openInput",
          +[](T& t, const std::string& text, const Options& options) {
            return t.open(Round<P>::from_input(text, options));
          })
      .function(
          "openSeed",
          +[](T& t, const std::string& text, const Options& options) -> Failure {
            const Result<std::uint64_t> seed = parse_seed(text);
            return seed ? t.open(Round<P>::from_seed(*seed, options)) : seed.error();
          })
      .function(
          "openCaseOf", +[](T& t, const T& other) { t.open(other.the_case()); })
      .function(
          "play",
          +[](T& t, const std::string& move) -> Failure {
            const Result<std::string> reply = t.round->play(move);
            return reply ? Failure{} : reply.error();
          })
      .function(
          "solve", +[](T& t, const std::string& strategy) { t.round->solve(strategy); })
      .function(
          "hint",
          +[](T& t, const std::string& strategy) {
            const Advice advice = t.round->hint(strategy);
            return entry_of(advice.move, {}, advice.reason);
          })
      .function(
          "seek", +[](T& t, int steps) { t.round->seek(steps); })
      .function(
          "truncate", +[](T& t, int steps) { t.round->truncate(steps); })
      .function(
          "cursor", +[](T& t) { return t.round->cursor(); })
      .function(
          "steps",
          +[](T& t) {
            std::vector<Entry> entries;
            for (const Step& step : t.round->steps()) {
              entries.push_back(entry_of(step.move, step.reply, step.reason));
            }
            return entries;
          })
      .function(
          "ending",
          +[](T& t) -> std::optional<Ending> {
            const std::optional<Outcome>& outcome = t.grader().outcome();
            if (!outcome) return std::nullopt;
            return Ending{name_of(outcome->verdict), outcome->reason};
          })
      .function(
          "code", +[](T& t, int steps) { return t.round->code(steps); })
      .function("input", +[](T& t) { return P::print(t.the_case()); });
  return table;
}

}  // namespace blindfold::wasm
