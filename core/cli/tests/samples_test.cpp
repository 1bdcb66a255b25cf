#include <algorithm>
#include <regex>

#include "cli/listing.hpp"
#include "cli/tests/shell.hpp"
#include "common/round.hpp"

namespace blindfold::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> samples() {
  std::vector<fs::path> all;
  for (const auto& file : fs::recursive_directory_iterator(BLINDFOLD_CORE "/judge/samples")) {
    const fs::path extension = file.path().extension();
    if (extension == ".cpp" || extension == ".py" || extension == ".java") all.push_back(file);
  }
  std::ranges::sort(all);
  return all;
}

// The failure's link opens on its input's last case, with moves that lead to its reason.
template <Puzzle P>
void expect_replay(const Ran& judged) {
  const auto round = Round<P>::from_code(judged["state"]);
  ASSERT_TRUE(round);
  const std::string printed = P::print(round->the_case());
  EXPECT_TRUE(judged["input"].ends_with(printed.substr(printed.starts_with("1\n") ? 1 : 0)));
  const std::regex not_by_a_move(
      R"(judge\..*|tag\..*|.*\.(badL|extra|noAnswer|endedEarly|readsAhead|grid|spirit).*)");
  if (std::regex_match(judged["reason"], not_by_a_move)) return;
  ASSERT_TRUE(round->grader().outcome());
  EXPECT_EQ(round->grader().outcome()->reason.code, judged["reason"]);
}

class Sample : public Shell, public testing::WithParamInterface<fs::path> {};

TEST_P(Sample, GetsTheVerdictOnItsFirstLine) {
  const std::string puzzle = GetParam().parent_path().filename();
  const std::string source = judge::read_file(GetParam());
  const std::string first_line = source.substr(0, source.find('\n'));
  std::smatch match;
  ASSERT_TRUE(std::regex_search(first_line, match, std::regex(R"((\w+ [\w.]+):)")));
  const std::string expected = match[1];
  const bool right = expected.starts_with("AC");
  if (GetParam().extension() == ".java" && sh("command -v javac").status != 0) {
    GTEST_SKIP() << "There is no JDK.";
  }

  std::string options = " --json --budget 200 --memory-limit 256";
  // A wrong solution must be caught by the default cases. A right one is not worth all of them.
  if (right) options += puzzle == "expogo" ? " --cases 100" : " --cases 26";
  if (std::regex_search(first_line, match, std::regex(R"(Limit (\d+) ms\.)"))) {
    options += " --time-limit " + match.str(1);
  }
  const Ran judged = sh("blindfold judge " + puzzle + " '" + GetParam().native() + "'" + options);
  ASSERT_EQ(judged["verdict"] + ' ' + judged["reason"], expected) << judged.out;
  EXPECT_EQ(judged.status, right ? 0 : 1);
  EXPECT_EQ(judged.err, "");
  if (right || expected.starts_with("CE")) return;
  for_each_puzzle([&]<class C, class Solution>(Listed<C, Solution>) {
    if (C::Puzzle::name == puzzle) expect_replay<typename C::Puzzle>(judged);
  });
}

INSTANTIATE_TEST_SUITE_P(Each, Sample, testing::ValuesIn(samples()), [](const auto& sample) {
  return sample.param.parent_path().filename().native() + '_' + sample.param.stem().native() + '_' +
         sample.param.extension().native().substr(1);
});

}  // namespace
}  // namespace blindfold::cli
