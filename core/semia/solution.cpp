#include "semia/solution.hpp"

#include "common/round.hpp"

namespace blindfold::semia {
namespace {

Result<std::string> play_spirit(Reader& reader, const Options& options) {
  const Result<Case> a_case = reader.finish(read_case(reader, options));
  if (!a_case) return a_case.error();
  return print_handover(grid_of(*a_case), a_case->start);
}

Result<std::string> play_semia(Reader& reader, const Options& options) {
  const Result<int> friends = friend_count(options);
  if (!friends) return friends.error();
  const Result<Scheme> scheme = scheme_for(options, *friends);
  if (!scheme) return scheme.error();
  const Result<Handover> handover = reader.finish(read_handover(reader));
  if (!handover) return handover.error();
  if (handover->grid.largest() > scheme->numbers) {
    return Note("semia.otherGrid", {handover->grid.largest(), scheme->numbers});
  }
  Senses senses(handover->grid, handover->start, 0);
  const Answer answer = seek_friends(*codebook_for(*scheme, *friends), senses);
  if (senses.fault()) return *senses.fault();
  return print_answer(answer, *friends);
}

}  // namespace

Result<std::string> Solution::answer(std::string_view input) const {
  Reader reader(input);
  return run_ == 1 ? play_spirit(reader, options_) : play_semia(reader, options_);
}

judge::TestResult judge_strategy(const Board& board, const Options& options) {
  const int friends = static_cast<int>(board.friends.size());
  const Scheme scheme = *scheme_for(options, friends);
  const auto codebook = codebook_for(scheme, friends);
  const Grid grid = write_grid(*codebook, board.friends);
  const Survey survey = verify(*codebook, board.friends, grid);
  judge::TestResult result{.coverage = coverage_of({.complete = survey.wrong == 0,
                                                    .exhaustive = true,
                                                    .starts = survey.legal,
                                                    .attempts = survey.attempts,
                                                    .largest_number = grid.largest(),
                                                    .most_gets = survey.most_gets})};
  if (!survey.first_failure) return result;

  const auto [start, tie] = *survey.first_failure;
  Round<Puzzle> round({board.friends, start, tie, scheme});
  round.solve(*scheme.strategy);
  result.outcome = *round.grader().outcome();
  result.input = print_case(round.the_case());
  result.state = round.code();
  return result;
}

}  // namespace blindfold::semia
