#pragma once

#include "common/session_attributes.hpp"

namespace blindfold {

// Whether the strategy on show is somebody's program, and whether its round on this case is known.
enum class Mine { kNo, kRecorded, kMissing };

constexpr std::array<std::string_view, 3> names_of(Mine /*any*/) {
  return {"no", "recorded", "missing"};
}

// What the page shows of any puzzle's Session. A puzzle's own views add the board.
struct State {
  int revision = 0;
  int scene = 0;

  Mode mode = Mode::Play;
  std::string_view strategy;
  std::vector<std::string_view> strategies;  // The built-in ones.
  std::string_view program;                  // The name of somebody's own, if it is on offer.
  Mine mine = Mine::kNo;
  std::optional<Outcome> program_outcome;  // On the case on show, at every step.
  bool fixed = false;                      // No other board can be shown with this strategy.
  std::string_view layer;
  std::vector<std::string_view> layers;
  std::string_view pov;
  int level = 0;
  std::vector<std::string_view> ladder;
  int rung = -1;       // Among those, or -1.
  int next_rung = -1;  // Where a win leads, or -1.
  std::optional<Camera> camera;
  Highlights highlights;

  int step = 0;
  int last_step = 0;
  std::optional<Step> latest;  // The move or remark that is on show.
  std::optional<Outcome> outcome;
  std::optional<RunResult> run_result;  // Of the program whose round this is, at every step.

  bool replay = false;      // Watch shows moves that come with no reasons.
  bool own_replay = false;  // And they are the ones that were played or linked.
  bool has_replay = false;  // There are played or linked moves on the board that is shown.
  bool other_case = false;  // What is shown is not the case of the visitor's round.
  bool seen = false;
  bool under_way = false;  // The visitor's round has moves, and no verdict.
  bool spoilable = false;  // And Watch or Explore would give its board away.
};

template <Puzzle P>
State state_of(const Session<P>& session) {
  const Display& display = session.display();
  const Round<P>& round = session.round();
  const Round<P>& played = session.played().round;
  State state{session.revision(), session.scene(), display.mode};
  state.strategy = session.shown().strategy_name();
  if (!session.shown().strategy()) {
    const std::optional<Round<P>> recorded = session.recorded();
    if (recorded) state.program_outcome = recorded->outcome();
    state.mine = state.program_outcome ? Mine::kRecorded : Mine::kMissing;
    state.fixed = !session.runnable();
  }
  const bool known = session.recording() || session.runnable();
  if (state.mine != Mine::kNo || (known && display.mode != Mode::Play)) state.program = kMine;
  state.strategies = strategy_names<P>(display.mode == Mode::Play);
  state.layer = P::layers[display.layer];
  for (const std::string_view layer : P::layers) state.layers.push_back(layer);
  state.pov = SessionAttributes<P>::pov_of(display);
  state.level = P::level_of(round.the_case());
  state.rung = session.shown().rung();
  for (const Rung rung : P::ladder) {
    const int index = static_cast<int>(state.ladder.size());
    const bool above = state.rung >= 0 ? index > state.rung : rung.level > state.level;
    if (above && state.next_rung < 0) state.next_rung = index;
    state.ladder.push_back(rung.name);
  }
  state.camera = display.camera;
  state.highlights = display.highlights;

  state.step = display.step;
  state.last_step = session.last_step();
  if (round.cursor() > 0) state.latest = round.steps()[round.cursor() - 1];
  state.outcome = session.outcome();
  state.run_result = round.run_result();

  state.replay = session.is_replay();
  state.own_replay = display.replay;
  state.has_replay =
      (played.length() > 0 || played.is_over()) && session.shown().has_board_of(session.played());
  state.other_case = round.the_case() != played.the_case();
  state.seen = session.seen();
  state.under_way = played.length() > 0 && !played.is_over();
  state.spoilable = P::secret && state.under_way && !state.seen;
  return state;
}

// What a visitor may pass on of their round.
struct Score {
  int moves = 0;
  int par = 0;            // How many moves the default strategy makes.
  std::string challenge;  // The share code of the same round, unplayed.
};

template <Puzzle P>
Score score_of(const Session<P>& session) {
  const Round<P>& round = session.played().round;
  Score score{round.length(), 0, round.code(0)};
  for (const Advice& advice : P::solve(round.the_case(), P::strategies[0])) {
    score.par += advice.move ? 1 : 0;
  }
  return score;
}

}  // namespace blindfold
