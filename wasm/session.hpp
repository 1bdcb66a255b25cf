#pragma once

#include "common/recording_format.hpp"
#include "common/session_program.hpp"
#include "common/state.hpp"
#include "handle.hpp"
#include "values.hpp"

namespace blindfold::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(GivenAttributes);

inline Attributes attributes_from(const GivenAttributes& given) {
  Attributes attributes(given["length"].as<int>());
  for (int index = 0; index < std::ssize(attributes); ++index) {
    attributes[index] = given[index].as<Attribute>();
  }
  return attributes;
}

inline void bind_state() {
  bind_notes();
  register_enum<Mode>();
  register_enum<Mine>();
  register_enum<Verdict>();
  register_array<int>("number[]");
  register_array<std::string_view>("string[]");

  emscripten::value_object<Attribute>("Attribute")
      .field("name", &Attribute::name)
      .field("value", &Attribute::value)
      .field("changed", &Attribute::changed);
  register_array<Attribute>("Attribute[]");
  emscripten::register_type<GivenAttributes>("Attribute[]");
  Record<Refusal>("Refusal")
      .field<&Refusal::attribute>("attribute")
      .field<&Refusal::allowed>("allowed")
      .field<&Refusal::reason>("reason");
  emscripten::register_optional<Refusal>();

  Record<Move>("Move").field<&Move::word>("word").field<&Move::numbers>("numbers");
  emscripten::register_optional<Move>();
  Record<Advice>("Advice").field<&Advice::move>("move").field<&Advice::reason>("reason");
  Record<Step>("Step").field<&Step::move>("move").field<&Step::reply>("reply").field<&Step::reason>(
      "reason");
  emscripten::register_optional<Step>();
  Record<Outcome>("Outcome").field<&Outcome::verdict>("verdict").field<&Outcome::reason>("reason");
  emscripten::register_optional<Outcome>();
  Record<RunResult>("RunResult")
      .field<&RunResult::output>("output")
      .field<&RunResult::error>("error");
  emscripten::register_optional<RunResult>();
  emscripten::value_object<Camera>("Camera")
      .field("first", &Camera::first)
      .field("second", &Camera::second)
      .field("width", &Camera::width);
  emscripten::register_optional<Camera>();

  Record<Score>("Score")
      .field<&Score::moves>("moves")
      .field<&Score::par>("par")
      .field<&Score::challenge>("challenge");
  Record<State>("State")
      .field<&State::revision>("revision")
      .field<&State::scene>("scene")
      .field<&State::mode>("mode")
      .field<&State::strategy>("strategy")
      .field<&State::strategies>("strategies")
      .field<&State::program>("program")
      .field<&State::mine>("mine")
      .field<&State::program_outcome>("programOutcome")
      .field<&State::fixed>("fixed")
      .field<&State::layer>("layer")
      .field<&State::layers>("layers")
      .field<&State::pov>("pov")
      .field<&State::level>("level")
      .field<&State::ladder>("ladder")
      .field<&State::rung>("rung")
      .field<&State::next_rung>("nextRung")
      .field<&State::camera>("camera")
      .field<&State::highlights>("highlights")
      .field<&State::step>("step")
      .field<&State::last_step>("lastStep")
      .field<&State::latest>("latest")
      .field<&State::outcome>("outcome")
      .field<&State::run_result>("runResult")
      .field<&State::replay>("replay")
      .field<&State::own_replay>("ownReplay")
      .field<&State::has_replay>("hasReplay")
      .field<&State::other_case>("otherCase")
      .field<&State::seen>("seen")
      .field<&State::under_way>("underWay")
      .field<&State::spoilable>("spoilable");
}

template <Puzzle P, class R>
void bind_program(SessionFunctions<P>& session) {
  session.function("offerProgram", SessionProgram<P>::offer)
      .function("forgetRecording", SessionProgram<P>::forget)
      .function(
          "snapshotForPost",
          +[](Session<P>& s) {
            return SessionAttributes<P>::snapshot(SessionProgram<P>::for_post(s));
          })
      .function("wantedInput", SessionProgram<P>::wanted)
      .function(
          "takeRecording",
          +[](Session<P>& s, const std::string& text, const std::string& src) -> Failure {
            auto recording = read_recording<P, R>(text);
            if (!recording) return recording.error();
            SessionProgram<P>::take(s, std::move(*recording), src);
            return std::nullopt;
          });
}

// Binds what every puzzle has, as the functions of its Session. The puzzle adds its own views and
// edits. `R` is its kind of Recording.
template <Puzzle P, class R = Recording<P>>
SessionFunctions<P> bind_session() {
  using S = Session<P>;
  using Text = const std::string&;
  bind_state();

  SessionFunctions<P> session;
  if (is_full_build()) bind_program<P, R>(session);
  session
      .function(
          "apply",
          +[](S& s, const GivenAttributes& given, unsigned seed) {
            return SessionAttributes<P>::apply(s, attributes_from(given), seed,
                                               is_full_build() ? read_recording<P, R> : nullptr);
          })
      .function("snapshot", SessionAttributes<P>::snapshot)
      .function("chosen", SessionAttributes<P>::chosen)
      .function("state", state_of<P>)
      .function("score", score_of<P>)
      .function(
          "climb", +[](S& s, int rung, unsigned seed) { return s.climb(rung, seed); })
      .function(
          "code", +[](S& s) { return s.code(); })
      .function(
          "input", +[](S& s) { return s.input(); })
      .function(
          "hint", +[](S& s) { return s.hint(); })
      .function(
          "play", +[](S& s, Text move) { return s.play(move); })
      .function(
          "undo", +[](S& s) { s.undo(); })
      .function(
          "playCopy", +[](S& s) { s.play_copy(); })
      .function(
          "newRound", +[](S& s, unsigned seed) { return s.new_round(seed); })
      .function(
          "openInput", +[](S& s, Text text) { return s.open_input(text); })
      .function(
          "chooseStrategy", +[](S& s, Text name) { return s.choose_strategy(name); })
      .function(
          "watchPlayed", +[](S& s, bool replay) { s.watch_played(replay); })
      .function(
          "enter", +[](S& s, Mode mode) { s.enter(mode); })
      .function(
          "seek", +[](S& s, double step) { s.seek(count_of(step)); })
      .function(
          "seekMoves", +[](S& s, double moves) { s.seek_moves(count_of(moves)); })
      .function(
          "setLayer", +[](S& s, Text name) { s.set_layer(name); })
      .function(
          "setPov", +[](S& s, Text name) { s.set_pov(name); })
      .function(
          "toggleMark",
          +[](S& s, double first, double second, double reach) {
            s.toggle_mark(static_cast<Int>(first), static_cast<Int>(second),
                          static_cast<Int>(reach));
          })
      .function("look", +[](S& s, Camera camera) { s.look(camera); });
  return session;
}

}  // namespace blindfold::wasm
