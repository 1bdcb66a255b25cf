#pragma once

#include "common/attributes.hpp"
#include "common/session.hpp"

namespace blindfold {

// A Session's one written form. `state` and the options describe what is on show, and `saved` holds
// the rest: docs/formats.md lists its items.
template <Puzzle P>
class SessionAttributes {
 public:
  using RecordingReader = Result<std::shared_ptr<const Recording<P>>> (*)(std::string_view text);

  // Takes on the attributes that have changed, or changes nothing. `seed` deals a case if they ask
  // for a random one. A session that has never been opened needs `puzzle` among the changed.
  // With `src` the page gives the text that it leads to, as `recording`, for `read_recording`.
  static std::optional<Refusal> apply(Session<P>& session, const Attributes& attributes,
                                      std::uint64_t seed,
                                      RecordingReader read_recording = nullptr) {
    SessionAttributes reading(session, attributes, read_recording);
    reading.read(seed);
    if (!reading.given_.refusal()) session = std::move(reading.next_);
    return reading.given_.refusal();
  }

  // What makes another session show the same.
  static Attributes snapshot(const Session<P>& session) {
    const Display& display = session.display_;
    Attributes attributes;
    write(attributes, "puzzle", P::name);
    write(attributes, "mode", names_of(Mode{})[static_cast<int>(display.mode)]);
    if (!session.playing() || session.shown().strategy() != &kDefault || has_src(session)) {
      write(attributes, "strategy", session.shown().strategy_name());
    }
    if (display.mode == Mode::Explore || display.layer != 0) {
      write(attributes, "layer", P::layers[display.layer]);
    }
    if (display.mode == Mode::Watch) write(attributes, "step", number(display.step));
    write(attributes, "pov", pov_of(display));
    if (display.camera) write(attributes, "view", print(*display.camera));
    write(attributes, "highlight", print_highlights(display.highlights));
    write(attributes, "saved", saved(session));
    write(attributes, "state", state(session));
    if (has_src(session)) write(attributes, "src", session.src_);
    return attributes;
  }

  // The attributes that a visitor can change too, as they now stand.
  static Attributes chosen(const Session<P>& session) {
    const Display& display = session.display_;
    const Options options = session.shown().options();
    Attributes attributes;
    write(attributes, "mode", names_of(Mode{})[static_cast<int>(display.mode)]);
    write(attributes, "strategy", session.shown().strategy_name());
    write(attributes, "layer", P::layers[display.layer]);
    write(attributes, "pov", pov_of(display));
    if (P::level.name != "level") write(attributes, P::level.name, number(options.level));
    if (options.parameter != 0) write(attributes, P::parameter.name, number(options.parameter));
    return attributes;
  }

  static std::string_view pov_of(const Display& display) {
    return display.pov ? std::span(P::points_of_view)[*display.pov] : "";
  }

 private:
  using Case = typename P::Case;
  using Strategy = typename P::Strategy;
  static constexpr int kEnd = Session<P>::kEnd;
  static constexpr const Strategy& kDefault = P::strategies[0];

  SessionAttributes(const Session<P>& session, const Attributes& attributes,
                    RecordingReader read_recording)
      : next_(session), given_(attributes), read_recording_(read_recording) {}

  static std::string number(Int value) { return join({&value, 1}); }

  void read(std::uint64_t seed) {
    Display& display = next_.display_;
    auto mode = static_cast<Mode>(given_.choice("mode", names_of(Mode{})).value_or(0));
    const bool names_mine = index_of(given_.word("strategy"), {&kMine, 1}).has_value();
    const bool wants_mine = names_mine || (given_.has("src") && !given_.has("strategy"));
    const Strategy* named = names_mine ? nullptr : read_strategy();
    const Options options{std::string(named ? named->name : ""), read_level(),
                          given_.integer(P::parameter)};
    const Int step = read_step();
    const bool reopens = chooses_another_case();
    const bool enters = reopens || mode != display.mode;
    read_display(reopens, enters);
    if (reopens) open_case(named, wants_mine, options, seed);
    if (given_.refusal()) return;

    // A share code has its own strategy, which gives way only to one that is set with it or later.
    const auto asks = [&](std::string_view name) {
      return given_.changed(name) && (!reopens || given_.has(name));
    };
    const bool overruled = reopens && given_.has("state") && !asks("strategy");
    if (mode == Mode::Play && !overruled && !is_playable<P>(named)) {
      given_.refuse("strategy", strategy_names<P>(true));
    }
    display.mode = mode;
    const bool restores = given_.changed("saved") && given_.has("saved");
    if (restores) read_saved();

    const Strategy* present = next_.shown().strategy();
    const Strategy* asked = named || wants_mine ? named : &kDefault;
    const Strategy* wanted = asks("strategy") ? asked : present;
    const bool chooses = wanted != present || (wanted && asks(P::parameter.name));
    const bool changes = chooses && choose(wanted, options.parameter);
    // A linked round that cannot be played by hand can still be watched.
    if (reopens && next_.playing() && !is_playable<P>(next_.played_.strategy())) {
      display.mode = mode = Mode::Watch;
    }
    if (given_.refusal()) return;

    if (enters || changes || restores) next_.begin(replay_);
    if (mode == Mode::Play && restores) next_.seek(next_.last_step() - rewound_);
    if (mode == Mode::Watch && reopens && !(named && given_.has("step"))) {
      if (!given_.has("src")) resume();
      point_out();
    }
    if (mode == Mode::Watch && given_.has("step") && (enters || restores || asks("step"))) {
      next_.seek(step);
    }
    ++next_.revision_;
  }

  // Null if none is named.
  const Strategy* read_strategy() {
    const std::optional<int> index = given_.choice("strategy", kNamesIn<P::strategies>);
    return index ? &P::strategies[*index] : nullptr;
  }

  int read_level() {
    const std::string_view name = given_.has(P::level.name) ? P::level.name : "level";
    if (name == "level") {
      const auto word = index_of(given_.word(name), std::array<std::string_view, 2>{"first", "0"});
      if (word) return *word == 0 ? P::ladder[0].level : 0;
    }
    return given_.integer({name, P::level.least, P::level.most});
  }

  Int read_step() {
    const Int step = given_.has("step") ? parse_integer(given_.word("step")).value_or(-1) : 0;
    if (step < 0) given_.refuse("step", std::array<std::string_view, 1>{"0, 1, 2…"});
    return step;
  }

  // The visitor's own zoom gives way to the page's, or to none, whenever the page changes the
  // scene.
  void read_display(bool reopens, bool enters) {
    Display& display = next_.display_;
    const std::optional<int> layer = given_.choice("layer", P::layers);
    const std::optional<int> pov = given_.choice("pov", P::points_of_view);
    const auto camera = given_.take("view", parse_camera(given_.text("view")));
    auto highlights = given_.take("highlight", parse_highlights(given_.text("highlight")));
    if (given_.refusal()) return;
    if (reopens || given_.changed("layer")) display.layer = layer.value_or(0);
    if (reopens || given_.changed("pov")) display.pov = pov;
    if (enters || given_.changed("view")) display.camera = *camera;
    if (reopens || given_.changed("highlight")) display.highlights = std::move(*highlights);
  }

  // An attribute that an earlier one overrules does not choose the case.
  bool chooses_another_case() const {
    if (given_.changed("puzzle") || given_.changed("src")) return true;
    if (given_.has("src")) return false;
    if (given_.changed("state")) return true;
    if (given_.has("state")) return false;
    return given_.changed("input") || given_.changed("level") || given_.changed(P::level.name) ||
           (given_.changed("seed") && !given_.has("input"));
  }

  void open_case(const Strategy* named, bool mine, const Options& options, std::uint64_t seed) {
    const bool by_code = given_.has("src") || given_.has("state");
    const bool by_input = !by_code && given_.has("input");
    std::optional<Round<P>> round;
    next_.recording_.reset();
    next_.src_ = given_.text("src");
    if (given_.has("src")) {
      if (!is_full_build() || !read_recording_) return given_.refuse("src", Note("option.unused"));
      next_.recording_ =
          given_.take("src", read_recording_(given_.text("recording"))).value_or(nullptr);
      if (next_.recording_) round.emplace(next_.recording_->round().the_case());
    } else if (given_.has("state")) {
      round = given_.take("state", Round<P>::from_code(given_.text("state")));
    } else if (by_input) {
      round = given_.take("input", Round<P>::from_input(given_.text("input"), options));
    } else {
      if (given_.has("seed"))
        seed = given_.take("seed", parse_seed(given_.word("seed"))).value_or(0);
      round = given_.take("strategy", Round<P>::from_seed(seed, options));
    }
    if (!round) return;
    next_.open({std::move(*round), named || (mine && by_code) ? named : &kDefault});
    next_.notes_ = {};
    if (by_input) next_.cases_ = Session<P>::several_cases(given_.text("input"));
    if (next_.cases_.size() > kMostCasesOnShow) next_.forget_cases();
  }

  // The page's choice reaches both sides, but outside Play it never costs the visitor their moves.
  // Says whether the side on show has changed. Null is "mine".
  bool choose(const Strategy* wanted, int parameter) {
    const Round<P>& played = next_.played_.round;
    const bool costs_moves = StrategyInCase<P> && (played.length() > 0 || played.is_over());
    if (!wanted) {
      if (const Failure failure = next_.choose_program()) given_.refuse("strategy", *failure);
      if (P::print(next_.copy_.the_case()) != P::print(played.the_case())) {
        if (next_.playing()) next_.play_copy();
      } else if (next_.playing() || !costs_moves) {
        next_.play_program();
      }
      return true;
    }
    const Strategy& strategy = *wanted;
    const Side<P> before = next_.shown();
    const Failure failure = next_.playing() ? next_.choose_for_play(strategy, parameter)
                                            : next_.copy_.choose(strategy, parameter);
    if (failure) given_.refuse("strategy", *failure);
    if (!next_.playing() && !costs_moves) {
      static_cast<void>(next_.choose_for_play(strategy, parameter));
    }
    return before.strategy() != next_.shown().strategy() || before.the_case() != next_.the_case();
  }

  // Puts Watch where the linked moves end. If the strategy would have made them, it goes on from
  // there.
  void resume() {
    if (next_.the_case() != next_.played_.the_case()) return;
    const std::string linked = next_.played_.round.code(kEnd);
    const int moves = next_.played_.round.length();
    next_.seek_moves(moves);
    if (next_.round().code() == linked) return;
    next_.begin(true);
    next_.seek_moves(moves);
  }

  void point_out() {
    if constexpr (requires { P::point_out; }) {
      const std::optional<RunResult>& result = next_.round().run_result();
      if (result && !given_.has("highlight")) P::point_out(result->outcome.reason, next_.display_);
    }
  }

  // What a program has left behind is written only while a side still shows it.
  static bool has_src(const Session<P>& session) {
    const bool shown = !session.played_.strategy() || !session.copy_.strategy();
    return session.recording() && (shown || !session.runnable());
  }

  // With a recording nothing reads it, but it is what a short link keeps.
  static std::string state(const Session<P>& session) {
    const bool own = session.playing() || session.display_.replay;
    if (const auto recorded = session.recorded(); recorded && !own) return recorded->code(kEnd);
    const Round<P>& played = session.played_.round;
    return session.the_case() == played.the_case() ? played.code(kEnd) : session.round().code(0);
  }

  static std::string saved(const Session<P>& session) {
    std::string items;
    const auto add = [&](std::string_view key, std::string_view value = {}) {
      append_item(items, key);
      if (!value.empty()) (items += ' ') += value;
    };
    const bool playing = session.playing();
    if (playing && session.seen_) add("seen");
    if (playing && session.display_.step < session.last_step()) {
      add("rewound", number(session.last_step() - session.display_.step));
    }
    if (session.display_.replay) add("replay");

    const Side<P>& other = playing ? session.copy_ : session.played_;
    if (has_src(session)) {
      const Case& recorded = session.recording_->round().the_case();
      const Round<P>& played = session.played_.round;
      if (played.the_case() != recorded || played.length() > 0 || played.is_over()) {
        add("played", played.code(kEnd));
      }
      if (session.copy_.the_case() != recorded) add("copy", session.copy_.round.code(0));
    } else if (other.the_case() != session.the_case()) {
      add(playing ? "copy" : "played", other.round.code(kEnd));
    }
    if (!StrategyInCase<P> && other.strategy() != session.shown().strategy()) {
      add(playing ? "solver" : "hints", other.strategy_name());
    }
    // After the round that they are about.
    if (session.notes_ != typename P::Notes{}) add("notes", join(session.notes_.save()));
    if (session.tuning_ != typename Session<P>::Tuning{}) {
      add("tuning", join(std::vector<Int>(session.tuning_.begin(), session.tuning_.end())));
    }
    if constexpr (ManyCases<P>) {
      if (!session.cases_.empty()) add("cases", number(session.chosen_case_));
      for (const Case& a_case : session.cases_) (items += ' ') += join(P::save(a_case));
    }
    return items;
  }

  void read_saved() {
    for (const std::string_view item : split(given_.text("saved"), ',')) {
      Reader reader(item);
      read_item(reader.token(), reader);
      reader.expect_end();
      if (!reader.failure()) continue;
      // A share code knows best what is wrong with it.
      const bool of_code = reader.failure()->code.starts_with("code.");
      given_.refuse("saved", of_code ? *reader.failure() : Note("option.saved").quoting(item));
    }
  }

  void read_item(std::string_view key, Reader& reader) {
    Side<P>& side = key == "played" || key == "hints" ? next_.played_ : next_.copy_;
    if (key == "notes") {
      next_.notes_ = P::Notes::load(reader, next_.played_.the_case());
    } else if (key == "seen") {
      next_.seen_ = true;
    } else if (key == "rewound") {
      rewound_ = read_int(reader, {}, 0, kEnd);
    } else if (key == "replay") {
      replay_ = true;
    } else if (key == "played" || key == "copy") {
      Result<Round<P>> round = Round<P>::from_code(reader.token());
      if (!round) return reader.fail(round.error());
      side.round = std::move(*round);
      if (next_.recording()) next_.recording()->complete(side.round);
      if (key == "played") next_.notes_ = {};
    } else if (!StrategyInCase<P> && (key == "hints" || key == "solver")) {
      const std::string_view name = reader.token();
      if (name == kMine) return side.choose_program();
      const Result<const Strategy*> strategy = strategy_named<P>(name);
      if (!strategy) return reader.fail(strategy.error());
      static_cast<void>(side.choose(**strategy, 0));
    } else if (StrategyInCase<P> && key == "tuning") {
      // A later release may have more strategies than the one that wrote this.
      for (int& parameter : next_.tuning_) {
        parameter = reader.at_end() ? 0 : read_int(reader, {}, 0, P::parameter.most);
      }
    } else if (ManyCases<P> && key == "cases") {
      read_cases(reader);
    } else {
      reader.fail(Note("option.saved"));
    }
  }

  void read_cases(Reader& reader) {
    next_.cases_.clear();
    next_.chosen_case_ = read_int(reader, {}, 0, kMostCasesOnShow - 1);
    while (std::ssize(next_.cases_) <= next_.chosen_case_ ||
           (!reader.at_end() && next_.cases_.size() < kMostCasesOnShow)) {
      next_.cases_.push_back(P::load(reader));
    }
  }

  Session<P> next_;
  AttributeReader given_;
  RecordingReader read_recording_;
  bool replay_ = false;
  int rewound_ = 0;
};

}  // namespace blindfold
