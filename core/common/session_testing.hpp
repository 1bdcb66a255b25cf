#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "common/recording_format.hpp"
#include "common/session_program.hpp"
#include "common/state.hpp"
#include "common/testing.hpp"

// For each puzzle's session_test.cpp.
namespace blindfold {

// Here `src` is a recording's own text, and `R` is what reads it.
template <Puzzle P, class R = Recording<P>>
std::string set_attributes(Session<P>& session, Attributes attributes) {
  const auto src = std::ranges::find(attributes, "src", &Attribute::name);
  if (src != attributes.end()) attributes.push_back({"recording", src->value});
  const auto refusal = SessionAttributes<P>::apply(session, attributes, 0, read_recording<P, R>);
  if (!refusal) return "taken";
  return refusal->attribute + ": " +
         (refusal->allowed.empty() ? spelled(refusal->reason) : refusal->allowed);
}

template <Puzzle P, class R = Recording<P>>
Session<P> opened(Attributes attributes) {
  attributes.push_back({"puzzle", std::string(P::name)});
  Session<P> session;
  EXPECT_EQ((set_attributes<P, R>(session, attributes)), "taken");
  return session;
}

template <Puzzle P, class R = Recording<P>>
Session<P> reloaded(const Session<P>& session) {
  return opened<P, R>(SessionAttributes<P>::snapshot(session));
}

// Compares them part by part, and not through the written form that is under test.
template <Puzzle P>
void expect_same(const Session<P>& one, const Session<P>& other) {
  for (const auto side : {&Session<P>::played, &Session<P>::shown}) {
    const Round<P>& round = (one.*side)().round;
    EXPECT_EQ(round.code(round.length()), (other.*side)().round.code(round.length() + 1));
  }
  EXPECT_EQ(one.round().code(), other.round().code());
  EXPECT_TRUE(one.copy().the_case() == other.copy().the_case());
  EXPECT_EQ(one.played().strategy(), other.played().strategy());
  EXPECT_EQ(one.copy().strategy(), other.copy().strategy());
  EXPECT_TRUE(one.notes() == other.notes());
  EXPECT_EQ(one.seen(), other.seen());
  EXPECT_TRUE(one.cases() == other.cases());
  EXPECT_EQ(one.chosen_case(), other.chosen_case());
  EXPECT_TRUE(one.display() == other.display());
}

template <Puzzle P>
using Action = std::function<Failure(Session<P>&, Random&)>;

// All that any puzzle's visitor or page can do, good and bad.
template <Puzzle P>
std::vector<Action<P>> common_actions() {
  using S = Session<P>;
  const auto sure = [](auto action) -> Action<P> {
    return [=](S& session, Random& random) { return action(session, random), Failure{}; };
  };
  const auto strategy = [](Random& random) { return random.pick(P::strategies).name; };
  const auto follow_hint = [](S& session, Random&) {
    const std::optional<Move> move = session.hint().move;
    return session.play(move ? print(*move) : "nonsense");
  };
  const auto set = [=](S& session, Random& random) -> Failure {
    const std::array<Attribute, 10> changes{{{"strategy", std::string(strategy(random))},
                                             {"strategy", "mine"},
                                             {"mode", "explore"},
                                             {"mode", "play"},
                                             {"seed", "5"},
                                             {"step", "2"},
                                             {"highlight", "1 2, -3 4 5 6"},
                                             {"view", "1 2"},
                                             {"state", "junk"},
                                             {"saved", "seen, junk"}}};
    Attributes attributes{random.pick(changes), random.pick(changes)};
    const auto mode = names_of(Mode{})[static_cast<int>(session.display().mode)];
    attributes.push_back({"mode", std::string(mode), false});
    return set_attributes(session, attributes) == "taken" ? Failure{} : Note("refused");
  };
  return {
      follow_hint,
      follow_hint,
      follow_hint,
      set,
      [](S& s, Random& random) { return s.climb(random.between(0, 2), random.between(0, 99)); },
      [](S& s, Random&) { return s.deal(99, 0); },
      [](S& s, Random& random) { return s.new_round(random.between(0, 99)); },
      sure([](S& s, Random& random) { s.toggle_mark(random.between(0, 4), 2, 1); }),
      [](S& s, Random& random) { return s.open_input(random.coin() ? s.input() : "?"); },
      [=](S& s, Random& random) { return s.choose_strategy(strategy(random)); },
      [=](S& s, Random& random) { return s.choose_strategy(strategy(random)); },
      sure([](S& s, Random&) { s.undo(); }),
      sure([](S& s, Random&) { s.play_copy(); }),
      sure([](S& s, Random& random) { s.watch_played(random.coin()); }),
      sure([](S& s, Random& random) { s.enter(Mode{random.between(0, 2)}); }),
      sure([](S& s, Random& random) { s.enter(Mode{random.between(0, 2)}); }),
      sure([](S& s, Random& random) { s.seek(random.between(-1, 12)); }),
      sure([](S& s, Random& random) { s.seek_moves(random.between(0, 3)); }),
      sure([](S& s, Random& random) { s.set_layer(random.pick(P::layers)); }),
      sure([](S& s, Random& random) { s.set_pov(random.coin() ? "spirit" : "wall"); }),
      sure([](S& s, Random& random) {
        const auto any = [&] { return random.between(-1'000'000'000, 1'000'000'000) / 7.0; };
        s.look({any(), any() / 1e9, any()});
      }),
  };
}

// After each seeded action: a refusal has changed nothing, the written form brings the whole state
// back, and what it brings back takes the next action in the same way.
template <Puzzle P, class R = Recording<P>>
void expect_to_survive_random_use(std::vector<Action<P>> actions,
                                  const std::string& recording = {}) {
  const Action<P> choose_mine = [](Session<P>& s, Random&) { return s.choose_strategy(kMine); };
  actions.insert(actions.end(), recording.empty() ? 1 : 4, choose_mine);
  for (const Action<P>& action : common_actions<P>()) actions.push_back(action);
  for (int seed = 0; seed < 8; ++seed) {
    Session<P> session =
        opened<P, R>({{"level", "first"}, {"seed", std::to_string(seed)}, {"src", recording}});
    Session<P> twin = session;
    Random random(seed);
    for (int count = 0; count < 80 && !testing::Test::HasFailure(); ++count) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", action " << count);
      const Action<P> action = random.pick(actions);
      const Session<P> before = session;
      Random same = random;
      if (action(session, random)) expect_same(session, before);
      action(twin, same);
      expect_same(session, twin);
      twin = reloaded<P, R>(session);
      expect_same(session, twin);
    }
  }
}

// The same with a recording of the default strategy, which then stands for somebody's program.
template <Puzzle P>
void expect_recording_to_survive_random_use() {
  Round<P> round = *Round<P>::from_seed(1, {});
  round.solve(P::strategies[0]);
  expect_to_survive_random_use<P>({}, print_recording<P>(round.code()));
}

}  // namespace blindfold
