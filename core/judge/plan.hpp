#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/contest.hpp"

namespace blindfold::judge {

inline constexpr Int kMostCases = 10'000'000;
// After this long on the usual number of cases, a program is given no more of them.
inline constexpr int kBudgetSeconds = 10;

// What to judge a program on. Empty and zero mean the contest's own.
struct Request {
  std::uint64_t seed = 1;
  Int cases = 0;  // In each test set.
  std::vector<int> sets;
  std::optional<std::string> input;  // The user's own, in place of dealt cases.
  Options options;
  bool budgeted = true;  // Whether the judging may end early for want of time.
  double budget_seconds = 0;
  bool previews = true;  // A program that always takes on a whole case has no use for them.
};

template <class Case>
struct Test {
  int set = 0;     // Zero for the user's own input.
  int number = 0;  // Within its set, from 1.
  std::vector<Case> cases;
};

// The tests of a request. Each depends on the seed and its own place alone, so they can be made in
// any order, and asking for more cases only adds to them. The test sets take turns, so that a run
// which is cut short has still tried them all.
template <Contest C>
class Plan {
 public:
  using Case = typename C::Case;

  static Result<Plan> of(Request request) {
    // The puzzle checks its options whenever it deals a case.
    Random random(0);
    if (const auto dealt = C::Puzzle::generate(random, request.options); !dealt) {
      return dealt.error();
    }
    Plan plan;
    if (request.budgeted) {
      const double share = static_cast<double>(request.cases) / C::layout.cases_per_set;
      plan.budget_ = request.budget_seconds > 0 ? request.budget_seconds
                                                : kBudgetSeconds * std::max(1.0, share);
    }
    if (request.input) {
      Reader reader(*request.input);
      plan.own_ = C::read(reader, request.options);
      return reader.finish(std::move(plan));
    }
    if (request.cases < 0 || request.cases > kMostCases) {
      return Note("judge.cases", {kMostCases, request.cases});
    }
    for (const int set : request.sets) {
      if (set < 1 || set > C::layout.sets) return Note("judge.set", {C::layout.sets, set});
    }
    for (int set = 1; set <= C::layout.sets; ++set) {
      if (request.sets.empty() || std::ranges::count(request.sets, set)) plan.sets_.push_back(set);
    }
    plan.seed_ = request.seed;
    plan.cases_per_set_ = request.cases > 0 ? request.cases : C::layout.cases_per_set;
    if (request.previews) plan.previews_ = std::min<Int>(C::layout.previews, plan.cases_per_set_);
    plan.options_ = std::move(request.options);
    return plan;
  }

  int tests() const {
    Int tests = std::ssize(own_);
    for (const int set : sets_) tests += turns_of(set);
    return static_cast<int>(tests);
  }

  Int cases() const {
    Int cases = cases_per_set_ * std::ssize(sets_);
    for (const auto& test : own_) cases += std::ssize(test);
    return cases;
  }

  // How many of the first tests must pass before the verdict may be AC.
  int least_tests() const {
    return static_cast<int>(own_.size() + C::layout.least_tests * sets_.size());
  }

  // In seconds. Once it is spent, only the least tests are still run.
  std::optional<double> budget() const { return budget_; }

  Test<Case> test(int index) const {
    if (!own_.empty()) return {0, index + 1, own_[index]};
    const auto [set, turn] = place_of(index);
    Test<Case> test{set, static_cast<int>(turn) + 1};
    const bool preview = turn < previews_;
    const Int first = (preview ? turn : turn - previews_) * cases_per_test(set);
    const Int end = std::min(first + cases_per_test(set), cases_per_set_);
    const Pass pass = preview ? Pass::Preview : turn < 2 * previews_ ? Pass::Rest : Pass::Whole;
    for (Int place = first; place < end; ++place) {
      Random random(Random(Random(seed_).next() + place * C::layout.sets + set).next());
      test.cases.push_back(C::deal(random, {set, place, pass}, options_));
    }
    return test;
  }

 private:
  Plan() = default;

  static Int cases_per_test(int set) { return C::layout.cases_per_test[set - 1]; }
  Int turns_of(int set) const {
    return previews_ + (cases_per_set_ + cases_per_test(set) - 1) / cases_per_test(set);
  }

  // A test's set, and its turn from 0. A set that has had all its turns drops out of the round.
  std::pair<int, Int> place_of(Int index) const {
    std::vector<int> sets = sets_;
    for (Int turn = 0;;) {
      Int until = turns_of(sets.front());
      for (const int set : sets) until = std::min(until, turns_of(set));
      const Int tests = (until - turn) * std::ssize(sets);
      if (index < tests) return {sets[index % sets.size()], turn + index / std::ssize(sets)};
      index -= tests;
      turn = until;
      std::erase_if(sets, [&](int set) { return turns_of(set) == until; });
    }
  }

  std::vector<std::vector<Case>> own_;
  std::vector<int> sets_;
  std::uint64_t seed_ = 0;
  Int cases_per_set_ = 0;
  Int previews_ = 0;
  std::optional<double> budget_;
  Options options_;
};

}  // namespace blindfold::judge
