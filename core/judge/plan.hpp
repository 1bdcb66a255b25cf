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
};

template <class Case>
struct Test {
  int set = 0;  // Zero for the user's own input.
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
    plan.options_ = std::move(request.options);
    return plan;
  }

  int tests() const {
    const Int turns = (cases_per_set_ + C::layout.cases_per_test - 1) / C::layout.cases_per_test;
    return static_cast<int>(own_.size() + turns * sets_.size());
  }

  Int cases() const {
    Int cases = cases_per_set_ * std::ssize(sets_);
    for (const auto& test : own_) cases += std::ssize(test);
    return cases;
  }

  // How many tests it takes to try every test set, or all of the user's input.
  int first_turn() const { return static_cast<int>(own_.size() + sets_.size()); }

  Test<Case> test(int index) const {
    if (!own_.empty()) return {0, own_[index]};
    Test<Case> test{sets_[index % sets_.size()]};
    const Int first = index / std::ssize(sets_) * Int{C::layout.cases_per_test};
    const Int end = std::min(first + C::layout.cases_per_test, cases_per_set_);
    for (Int place = first; place < end; ++place) {
      Random random(Random(Random(seed_).next() + place * C::layout.sets + test.set).next());
      test.cases.push_back(C::deal(random, {test.set, place}, options_));
    }
    return test;
  }

 private:
  Plan() = default;

  std::vector<std::vector<Case>> own_;
  std::vector<int> sets_;
  std::uint64_t seed_ = 0;
  Int cases_per_set_ = 0;
  Options options_;
};

}  // namespace blindfold::judge
