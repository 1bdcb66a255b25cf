#include "semia/recording.hpp"

#include "common/recording_format.hpp"

namespace blindfold::semia {
namespace {

// A cell's letter is at its number here. The dot is a cell that the spirit left without one.
constexpr std::string_view kLetters = ".abcdefghijklmnopqrstuvwx";
static_assert(kLetters.size() == kMostNumbers + 1);

Layer read_numbers(Reader& reader) {
  Layer numbers;
  for (int row = 0; row < kSide; ++row) {
    const std::string_view letters = reader.token();
    if (letters.size() != kSide || letters.find_first_not_of(kLetters) != std::string_view::npos) {
      reader.fail(Note("recording.damaged"));
      return Layer(kSide * kSide);
    }
    for (const char letter : letters) numbers.push_back(letter == '.' ? 0 : letter - 'a' + 1);
  }
  return numbers;
}

std::vector<Run> read_runs(Reader& reader) {
  std::vector<Run> runs;
  for (Int left = reader.integer({}, 0, kLongestRecording); left > 0; --left) {
    Result<Run> run = decode(Puzzle::name, kWords, reader.token());
    if (!run) {
      reader.fail(run.error());
      break;
    }
    runs.push_back(std::move(*run));
  }
  return runs;
}

// Whether the run is right. Nothing if it is no whole round. A Grader would say the same, but takes
// too long to set up for each of ten thousand starts.
std::optional<bool> replay(const Run& run, Senses& senses, Answer truth, int friends) {
  std::optional<bool> right;
  for (const auto& [word, numbers] : run.moves) {
    if (right) return std::nullopt;
    if (word == "find" && numbers.size() == 1) {
      senses.find(numbers[0]);
    } else if (word == "get" && numbers.size() == 2) {
      senses.get(numbers[0], numbers[1]);
    } else if (word == "answer") {
      right = grade_answer(numbers, truth, friends).verdict == Verdict::AC;
    } else {
      return std::nullopt;
    }
    if (senses.fault()) right = false;
  }
  if (run.run_result) return right ? std::nullopt : std::optional(false);
  return right;
}

}  // namespace

void RunLog::end_start(Cell start, bool right) {
  starts_[start_index(start)] = std::exchange(ties_, {});
  wrong_ += right ? 0 : 1;
}

std::string RunLog::print(const Friends& friends, const Layer& numbers) const {
  std::string text = "grid";
  for (int cell = 0; cell < kSide * kSide; ++cell) {
    if (cell % kSide == 0) text += '\n';
    text += kLetters[numbers[cell]];
  }
  text += "\nruns " + std::to_string(numbers_.size()) + '\n' + codes_ + "starts\n";
  const LegalStarts legal = legal_starts(friends);
  for (const int row : legal.rows) {
    for (const int column : legal.columns) {
      const std::string& ties = starts_[start_index({row, column})];
      text += ties.empty() ? std::string_view("0 ") : ties;
    }
    text.back() = '\n';
  }
  return text + "wrong " + std::to_string(wrong_) + '\n';
}

void Recording::read_rest(Reader& reader) {
  expect_word(reader, "grid");
  grid_ = std::make_shared<Grid>(read_numbers(reader));
  expect_word(reader, "runs");
  runs_ = read_runs(reader);
  expect_word(reader, "starts");
  read_starts(reader);
  expect_word(reader, "wrong");
  if (reader.integer({}, 0, map_.legal) != map_.wrong) reader.fail(Note("recording.unearned"));

  Case a_case = round_.the_case();
  if (!agrees_with(a_case)) return reader.fail(Note("recording.damaged"));
  a_case.excerpt->whole = grid_;
  // The link's cells alone could have Find lead somewhere else.
  Result<Round<Puzzle>> whole = round_.on(a_case);
  if (!whole || whole->outcome() != round_.outcome()) {
    return reader.fail(Note("recording.unearned"));
  }
  round_ = std::move(*whole);

  // A program that is not repeatable may have failed there only once.
  auto& result = map_.starts[start_index(a_case.start)];
  if (round_.outcome()->verdict == Verdict::AC || StartResult{result} == StartResult::kWrong)
    return;
  map_.untried -= StartResult{result} == StartResult::kUntried ? 1 : 0;
  result = static_cast<std::uint8_t>(StartResult::kWrong);
  ++map_.wrong;
}

void Recording::read_starts(Reader& reader) {
  const Bearings bearings(friends());
  const LegalStarts legal = legal_starts(friends());
  const int runs = static_cast<int>(runs_.size());
  map_ = untried_map(friends());
  for (const int row : legal.rows) {
    for (const int column : legal.columns) {
      const Cell start{row, column};
      StartResult result = StartResult::kUntried;
      for (int tie = 0, ties = 1; tie < ties; ++tie) {
        const int run = read_int(reader, {}, tie == 0 ? 0 : 1, runs);
        if (reader.failure()) return;
        if (run == 0) break;
        Senses senses(*grid_, start, tie);
        const std::optional<bool> right =
            replay(runs_[run - 1], senses, bearings.from(start), round_.the_case().friend_count());
        if (!right) return reader.fail(Note("recording.damaged"));
        ties = senses.ties();
        if (result == StartResult::kWrong || (*right && tie > 0)) continue;
        result = *right ? StartResult::kRight : StartResult::kWrong;
        shown_[start_index(start)] = {run, tie};
      }
      map_.starts[start_index(start)] = static_cast<std::uint8_t>(result);
      map_.untried -= result == StartResult::kUntried ? 0 : 1;
      map_.wrong += result == StartResult::kWrong ? 1 : 0;
    }
  }
}

bool Recording::agrees_with(const Case& a_case) const {
  return a_case.excerpt && a_case.friends == friends() &&
         std::ranges::all_of(a_case.excerpt->entries, [&](const Excerpt::Entry& entry) {
           return grid_->at(entry.cell) == entry.number;
         });
}

std::optional<Round<Puzzle>> Recording::round_on(const Case& a_case) const {
  if (a_case.friends != friends()) return std::nullopt;
  const auto [number, tie] = shown_[start_index(a_case.start)];
  const bool failed = round_.outcome()->verdict != Verdict::AC;
  const bool wrong = StartResult{map_.starts[start_index(a_case.start)]} == StartResult::kWrong;
  if (a_case.start == round_.the_case().start && (failed || !wrong)) return round_;

  const Run run = number == 0 ? Run{} : runs_[number - 1];
  Case recorded = excerpt_case(friends(), {a_case.start, tie}, *grid_, run.moves);
  recorded.excerpt->whole = grid_;
  return std::move(*Round<Puzzle>::from_moves(std::move(recorded), run));
}

void Recording::complete(Round<Puzzle>& round) const {
  if (!agrees_with(round.the_case()) || round.the_case().excerpt->whole) return;
  Case a_case = round_on(round.the_case())->the_case();
  a_case.tie = round.the_case().tie;
  if (Result<Round<Puzzle>> whole = round.on(std::move(a_case))) round = std::move(*whole);
}

std::optional<Case> Recording::deal(Random& random) const {
  return round_on(semia::deal(random, friends(), {}))->the_case();
}

}  // namespace blindfold::semia
