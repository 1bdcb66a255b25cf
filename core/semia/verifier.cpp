#include "semia/verifier.hpp"

#include <algorithm>

#include "semia/senses.hpp"

namespace blindfold::semia {

Survey verify(const Codebook& codebook, const Friends& friends, const Grid& grid) {
  const Bearings bearings(friends);
  const LegalStarts starts = legal_starts(friends);
  Survey survey;
  for (const int row : starts.rows) {
    for (const int column : starts.columns) {
      const Cell start{row, column};
      bool right = true;
      for (int tie = 0, ties = 1; tie < ties; ++tie) {
        Senses senses(grid, start, tie);
        const Answer answer = seek_friends(codebook, senses);
        ties = senses.ties();
        ++survey.attempts;
        survey.most_gets = std::max(survey.most_gets, senses.gets());
        if (answer == bearings.from(start) && !senses.fault()) continue;
        right = false;
        if (!survey.first_failure) survey.first_failure = Attempt{start, tie};
      }
      ++survey.legal;
      survey.wrong += right ? 0 : 1;
      survey.starts[start_index(start)] = right ? StartResult::kRight : StartResult::kWrong;
    }
  }
  return survey;
}

}  // namespace blindfold::semia
