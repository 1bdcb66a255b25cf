#pragma once

#include <limits>
#include <memory>
#include <utility>

#include "common/build.hpp"
#include "common/display.hpp"
#include "common/recording.hpp"
#include "common/side.hpp"

namespace blindfold {

// Ten times the most that any contest here has. They all go into a link.
inline constexpr int kMostCasesOnShow = 1000;

// All that is on screen, as one value: the visitor's round, a working copy for Watch and Explore,
// and how they are looked at. An action succeeds whole or changes nothing. session_attributes.hpp
// reads and writes it.
template <Puzzle P>
class Session {
 public:
  using Case = typename P::Case;
  using Notes = typename P::Notes;
  using Strategy = typename P::Strategy;

  Session() : played_(std::move(*Round<P>::from_seed(0, {})), &P::strategies[0]), copy_(played_) {}

  const Side<P>& played() const { return played_; }
  const Side<P>& copy() const { return copy_; }
  const Side<P>& shown() const { return playing() ? played_ : copy_; }
  const Round<P>& round() const { return shown().round; }
  const Case& the_case() const { return shown().the_case(); }
  const typename P::Grader& grader() const { return round().grader(); }
  const Notes& notes() const { return notes_; }
  const Display& display() const { return display_; }
  // Whether the visitor's board has been shown in Watch or Explore.
  bool seen() const { return seen_; }
  // The input that the copy's case is one of. Empty unless it had several.
  const std::vector<Case>& cases() const { return cases_; }
  int chosen_case() const { return chosen_case_; }

  // Of somebody's program, which the session offers as the strategy "mine". It may be null.
  const Recording<P>* recording() const { return is_full_build() ? recording_.get() : nullptr; }
  // Whether the page has the program itself, and can record it on any other case.
  bool runnable() const { return is_full_build() && runnable_; }
  // What the program did on the case on show, if it is the strategy and that is known.
  std::optional<Round<P>> recorded() const { return recorded(shown()); }
  // Whether Watch shows moves that come with no reasons.
  bool is_replay() const {
    return display_.replay || (display_.mode == Mode::Watch && !copy_.strategy());
  }

  int last_step() const { return round().length() * phases(); }
  // Which of its steps the latest move is on, from 0.
  int phase() const { return (display_.step + phases() - 1) % phases(); }
  // The verdict, once every step of the last move has been shown.
  std::optional<Outcome> outcome() const {
    if (phase() < phases() - 1) return std::nullopt;
    return round().outcome();
  }
  Advice hint() const { return round().hint(shown().strategy() ? *shown().strategy() : kDefault); }
  // The share code of what is shown, up to the move that is shown.
  std::string code() const {
    const bool own_board = display_.mode == Mode::Explore && the_case() == played_.the_case();
    return own_board ? played_.round.code(kEnd) : round().code();
  }
  // What is shown, in the contest's format.
  std::string input() const {
    if constexpr (ManyCases<P>) {
      if (!playing() && !cases_.empty()) return P::print_all(cases_);
    }
    return P::print(the_case());
  }

  // Grows with every change but the camera's.
  int revision() const { return revision_; }
  // Grows when another mode, strategy or case comes on show. An edit is no other case.
  int scene() const { return scene_; }

  // The visitor's round.

  Failure play(std::string_view text) {
    if (!playing()) {
      Session next = *this;
      next.enter(Mode::Play);
      const Failure failure = next.play(text);
      if (!failure) *this = std::move(next);
      return failure;
    }
    const Result<std::string> reply = played_.round.play(text);
    if (!reply) return reply.error();
    seek(kEnd);
    return std::nullopt;
  }

  void undo() {
    if (!playing()) return;
    played_.round.truncate(played_.round.length() - 1);
    seek(kEnd);
  }

  void set_notes(const Notes& notes) {
    notes_ = notes;
    ++revision_;
  }

  // Makes the working copy's board the visitor's.
  void play_copy() {
    played_ = Side<P>(Round<P>(copy_.the_case()), copy_.strategy());
    notes_ = notes_.kept();
    enter(Mode::Play);
  }

  // Whichever side is shown. In Play the working copy follows it.

  // On a recorded board, the visitor plays another of its cases.
  Failure new_round(std::uint64_t seed) {
    Random random(seed);
    auto a_case = playing() && recorded() ? recording()->deal(random) : std::nullopt;
    if (!a_case) return deal(P::level_of(the_case()), seed);
    open({Round<P>(std::move(*a_case)), nullptr});
    enter(Mode::Play);
    return std::nullopt;
  }

  Failure deal(int level, std::uint64_t seed) {
    Options options = shown().options();
    options.level = level;
    Result<Round<P>> dealt = Round<P>::from_seed(seed, options);
    if (!dealt || (playing() && !is_fair(*dealt))) dealt = Round<P>::from_seed(seed, {{}, level});
    if (!dealt) return dealt.error();
    return replace(std::move(*dealt));
  }

  // Deals a case of that rung of the ladder.
  Failure climb(int index, std::uint64_t seed) {
    const Rung rung = P::ladder[std::clamp<int>(index, 0, P::ladder.size() - 1)];
    if (rung.strategy.empty()) return deal(rung.level, seed);
    return replace(std::move(*Round<P>::from_seed(seed, {std::string(rung.strategy), rung.level})));
  }

  Failure open_input(std::string_view text) {
    const Options options = shown().options();
    Result<Round<P>> opened = Round<P>::from_input(text, options);
    if (!opened) opened = Round<P>::from_input(text, {{}, options.level});
    if (!opened) return opened.error();
    std::vector<Case> cases = several_cases(text);
    if (cases.size() > kMostCasesOnShow) {
      return Note("input.tooManyCases", {std::ssize(cases), kMostCasesOnShow});
    }
    if (const Failure failure = replace(std::move(*opened))) return failure;
    cases_ = std::move(cases);
    return std::nullopt;
  }

  // The strategy gets back the parameter that it was last left with.
  Failure choose_strategy(std::string_view name) {
    if (name == kMine) {
      const Failure failure = choose_program();
      if (!failure) begin();
      return failure;
    }
    const Result<const Strategy*> strategy = strategy_named<P>(name);
    if (!strategy) return strategy.error();
    if (playing()) {
      if (!is_playable<P>(*strategy)) return Note("option.notByHand").quoting(name);
      if (const Failure failure = choose_for_play(**strategy, 0)) return failure;
    } else {
      Tuning tuning = tuning_;
      if constexpr (StrategyInCase<P>) {
        if (const Strategy* left = copy_.strategy()) {
          tuning[place_of(*left)] = copy_.is_tuned() ? P::parameter_of(copy_.the_case()) : 0;
        }
      }
      const int parameter = std::exchange(tuning[place_of(**strategy)], 0);
      if (const Failure failure = copy_.choose(**strategy, parameter)) return failure;
      tuning_ = tuning;
    }
    begin();
    return std::nullopt;
  }

  // The working copy.

  void edit(Case a_case) {
    if (display_.mode != Mode::Explore) return;
    Side<P> side(Round<P>(std::move(a_case)), copy_.strategy());
    if (!copy_.strategy()) {
      side.choose_program();
      if (!load_recorded(side) && !runnable()) return;
    }
    if (!cases_.empty()) cases_[chosen_case_] = side.the_case();
    copy_ = std::move(side);
    ++revision_;
  }

  Failure set_parameter(int parameter) {
    if (display_.mode != Mode::Explore || !copy_.strategy()) return std::nullopt;
    const Failure failure = copy_.choose(*copy_.strategy(), parameter);
    if (!failure) ++revision_;
    return failure;
  }

  void choose_case(int index) {
    if (playing() || index < 0 || index >= std::ssize(cases_)) return;
    chosen_case_ = index;
    copy_.round = Round<P>(cases_[index]);
    display_.camera.reset();
    begin();
  }

  // Opens Watch on the visitor's own board: on their moves if `replay`, or else on the solver's.
  void watch_played(bool replay) {
    if (!copy_.has_board_of(played_)) forget_cases();
    copy_.round = played_.round;
    display_.mode = Mode::Watch;
    display_.camera.reset();
    begin(replay);
  }

  // The display.

  void enter(Mode mode) {
    display_.mode = mode;
    display_.camera.reset();
    begin();
  }

  void seek(Int step) {
    display_.step = static_cast<int>(std::clamp<Int>(step, 0, last_step()));
    (playing() ? played_ : copy_).round.seek((display_.step + phases() - 1) / phases());
    ++revision_;
  }

  // To just after that many moves, whatever remarks lie between them.
  void seek_moves(Int moves) {
    int steps = 0;
    for (; moves > 0 && steps < round().length(); ++steps)
      moves -= round().steps()[steps].move ? 1 : 0;
    seek(steps * phases());
  }

  void set_layer(std::string_view name) {
    display_.layer = index_of(name, P::layers).value_or(0);
    ++revision_;
  }

  void set_pov(std::string_view name) {
    display_.pov = index_of(name, P::points_of_view);
    ++revision_;
  }

  void toggle_mark(Int first, Int second, Int reach) {
    toggle_highlight(display_.highlights, first, second, reach);
    ++revision_;
  }

  // A camera of no width hands the framing back to the scene.
  void look(Camera camera) { display_.camera = nearest_camera(camera); }

 private:
  template <Puzzle>
  friend class SessionAttributes;
  template <Puzzle>
  friend class SessionProgram;

  static constexpr int kEnd = std::numeric_limits<int>::max();
  static constexpr const Strategy& kDefault = P::strategies[0];
  // The parameter that each strategy of the working copy was left with, or 0 for its own.
  using Tuning = std::array<int, P::strategies.size()>;

  static std::ptrdiff_t place_of(const Strategy& strategy) { return &strategy - &kDefault; }

  static bool is_fair([[maybe_unused]] const Round<P>& round) {
    if constexpr (StrategyInCase<P>) return P::is_fair(round.the_case());
    return true;
  }

  // The cases of a good input, if it has more than one.
  static std::vector<Case> several_cases([[maybe_unused]] std::string_view text) {
    if constexpr (ManyCases<P>) {
      Reader reader(text);
      std::vector<Case> cases = P::read_all(reader);
      if (cases.size() > 1) return cases;
    }
    return {};
  }

  bool playing() const { return display_.mode == Mode::Play; }
  int phases() const { return display_.mode == Mode::Watch ? P::phases : 1; }

  void forget_cases() {
    cases_.clear();
    chosen_case_ = 0;
  }

  // Starts both sides on that round.
  void open(Side<P> side) {
    played_ = std::move(side);
    copy_ = played_;
    notes_ = notes_.kept();
    seen_ = false;
    tuning_ = {};
    forget_cases();
  }

  std::optional<Round<P>> recorded(const Side<P>& side) const {
    if (side.strategy() || !recording()) return std::nullopt;
    return recording()->round_on(side.the_case());
  }

  // Says whether there was a recording of its case. Only Watch shows the moves.
  bool load_recorded(Side<P>& side) const {
    std::optional<Round<P>> round = recorded(side);
    if (!round) return false;
    side.round = std::move(*round);
    if (display_.mode != Mode::Watch) side.round.truncate(0);
    return true;
  }

  // The copy keeps its board if the program can be shown on that.
  Failure choose_program() {
    if (!copy_.strategy()) return std::nullopt;
    if (!recording() && !runnable()) return Note("option.noRecording");
    Side<P> side = copy_;
    side.choose_program();
    if (!load_recorded(side) && !(runnable() && P::is_contest_case(side.the_case()))) {
      side.round = recording() ? recording()->round() : *Round<P>::from_seed(0, {});
      if (!recording()) side.choose_program();
      forget_cases();
    }
    if (!runnable()) forget_cases();
    copy_ = std::move(side);
    return std::nullopt;
  }

  // Has the visitor play their board as the program prepares it.
  void play_program() {
    const Case before = played_.the_case();
    played_.choose_program();
    if (recording()) recording()->complete(played_.round);
    if (played_.the_case() != before) notes_ = notes_.kept();
  }

  // Puts another case on show. Play leaves a program behind, since it cannot wait for one.
  Failure replace(Round<P> round) {
    Side<P> side(std::move(round), shown().strategy() ? shown().strategy() : &kDefault);
    if (!playing() && !copy_.strategy()) {
      if (!runnable()) return Note("option.oneCase");
      if (!P::is_contest_case(side.the_case())) return Note("recording.contestCase");
      side.choose_program();
    }
    if (playing()) {
      open(std::move(side));
    } else {
      copy_ = std::move(side);
      forget_cases();
    }
    display_.camera.reset();
    display_.highlights.clear();
    begin();
    return std::nullopt;
  }

  // The copy follows, unless the visitor has made something else of it.
  Failure choose_for_play(const Strategy& strategy, int parameter) {
    const Case before = played_.the_case();
    if (const Failure failure = played_.choose(strategy, parameter)) return failure;
    if (played_.the_case() != before) notes_ = notes_.kept();
    if (copy_.the_case() == before) static_cast<void>(copy_.choose(strategy, parameter));
    return std::nullopt;
  }

  // Shows the present mode from its start, or in Play from where the visitor stands.
  void begin(bool replay = false) {
    if (playing() && !is_playable<P>(played_.strategy())) {
      static_cast<void>(played_.choose(kDefault, 0));
    }
    const bool recorded = load_recorded(copy_);
    // A short link has a program's moves, and no recording.
    const bool linked =
        !copy_.strategy() && !recorded && !runnable() && copy_.the_case() == played_.the_case();
    display_.replay = display_.mode == Mode::Watch && (replay || linked);
    if (display_.replay) {
      copy_.round = played_.round;
    } else if (display_.mode == Mode::Watch && copy_.strategy()) {
      copy_.round.solve(*copy_.strategy());
    } else if (!recorded) {
      copy_.round.truncate(0);
    }
    seen_ = P::secret && (seen_ || !playing());
    seek(playing() ? kEnd : 0);
    ++scene_;
  }

  Side<P> played_;
  Notes notes_;
  bool seen_ = false;

  Side<P> copy_;
  Tuning tuning_{};
  std::vector<Case> cases_;
  int chosen_case_ = 0;

  Display display_;

  std::shared_ptr<const Recording<P>> recording_;
  std::string src_;  // Where the page says that the recording is.
  bool runnable_ = false;

  int revision_ = 0;
  int scene_ = 0;
};

}  // namespace blindfold
