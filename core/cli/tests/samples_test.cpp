#include <algorithm>
#include <regex>

#include "cli/english.hpp"
#include "cli/listing.hpp"
#include "cli/tests/shell.hpp"
#include "common/session_testing.hpp"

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

// The failure's link opens on its input's last case, and ends in the verdict and its reason.
template <Puzzle P>
void expect_replay(const Ran& judged) {
  const Session<P> session = opened<P>({{"mode", "watch"}, {"state", judged["state"]}});
  const std::string printed = P::print(session.the_case());
  EXPECT_TRUE(judged["input"].ends_with(printed.substr(printed.starts_with("1\n") ? 1 : 0)));
  EXPECT_TRUE(session.display().replay);
  ASSERT_TRUE(session.outcome());
  EXPECT_EQ(name_of(session.outcome()->verdict), judged["verdict"]);
  EXPECT_TRUE(judged["message"].starts_with(english(session.outcome()->reason)));
  // The link may state a verdict only if it is none that a program's moves lead to.
  const std::regex not_by_a_move(
      R"(judge\..*|tag\..*|.*\.(badL|extra|noAnswer|endedEarly|readsAhead|grid|spirit).*)");
  EXPECT_EQ(session.round().run_result().has_value(),
            std::regex_match(judged["reason"], not_by_a_move));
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
