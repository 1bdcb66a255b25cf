#include "semia/view.hpp"

#include <algorithm>

namespace blindfold::semia {

View view_of(const Grader& grader) {
  const Case& a_case = grader.the_case();
  const Memory& memory = grader.memory();
  View view;
  view.friends = a_case.friend_count();
  if (!a_case.excerpt) {
    const auto codebook = codebook_for(a_case.scheme, view.friends);
    view.codebook = a_case.scheme.strategy->codebook;
    view.by_hand = a_case.scheme.strategy->by_hand;
    view.marker = codebook->marker;
    view.base = codebook->base;
    view.digits = codebook->digits;
    view.tiled = codebook->has_slots();
    view.capacity = codebook->capacity;
    view.fits = codebook->fits();
    view.sound = codebook->is_sound();
    view.values = codebook->values;
  }
  view.numbers = a_case.excerpt ? kMostNumbers : a_case.scheme.numbers;
  if (a_case.excerpt) view.program_finds = a_case.excerpt->searched;
  view.recorded = a_case.whole_grid() != nullptr;
  if (view.recorded) {
    // Any more could not be told apart from afar.
    constexpr int kMostMarkers = 200;
    const bool rare =
        std::ranges::count(grader.grid().numbers(), view.program_finds) <= kMostMarkers;
    view.marker = rare ? view.program_finds : 0;
    view.numbers = std::max(1, grader.grid().largest());
  }
  view.fewest_numbers = a_case.scheme.strategy->number_range.least;
  view.most_numbers = a_case.scheme.strategy->number_range.most;
  view.finds_left = std::max(0, kMostFinds - grader.senses().finds());
  view.gets_left = std::max(0, kMostGets - grader.senses().gets());
  view.searched = memory.searched;
  view.found = memory.found;
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    view.window.push_back({kWindow[place], memory.window[place]});
  }
  for (const Int given : memory.answer) {
    view.answer.push_back(given >= 1 && given <= 4 ? static_cast<int>(given) : 0);
  }
  return view;
}

Stage stage_of(const Session<Puzzle>& session) {
  const Round<Puzzle>& round = session.round();
  if (round.grader().outcome()) return Stage::kAnswered;
  if (round.cursor() == 0) return session.is_replay() ? Stage::kWritten : Stage::kHiding;
  const Step& step = round.steps()[round.cursor() - 1];
  if (step.move) return step.move->word == "find" ? Stage::kFound : Stage::kRead;
  if (round.cursor() == 1) return Stage::kWritten;
  return step.reason.code == round.the_case().scheme.strategy->orients ? Stage::kOriented
                                                                       : Stage::kDecoded;
}

std::vector<std::string> calls_of(const Round<Puzzle>& round) {
  std::vector<std::string> calls;
  for (const Step& step : std::span(round.steps()).first(round.cursor())) {
    if (step.move) calls.push_back(print(*step.move) + " → " + step.reply);
  }
  return calls;
}

Truth truth_of(const Grader& grader) {
  const Case& a_case = grader.the_case();
  const Answer answer = Bearings(a_case.friends).from(a_case.start);
  Truth truth{a_case.start, a_case.friends, quadrants_in(answer, a_case.friend_count()),
              grader.grid().numbers()};
  const Ties ties = grader.grid().nearest(grader.memory().searched, a_case.start);
  for (int index = 0; index < ties.size(); ++index) truth.ties.push_back(ties[index]);
  return truth;
}

}  // namespace blindfold::semia
