#include <algorithm>

#include "cli/listing.hpp"
#include "cli/tests/shell.hpp"
#include "common/round.hpp"

namespace blindfold::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> samples() {
  std::vector<fs::path> all;
  for (const auto& file : fs::recursive_directory_iterator(BLINDFOLD_CORE "/judge/samples")) {
    if (file.path().extension() == ".cpp") all.push_back(file.path());
  }
  std::ranges::sort(all);
  return all;
}

// The failure's link opens on its input and, if its moves reach a verdict, on its reason.
template <Puzzle P>
void expect_replay(const Ran& judged) {
  const auto round = Round<P>::from_code(judged["state"]);
  ASSERT_TRUE(round);
  EXPECT_EQ(P::print(round->the_case()), judged["input"]);
  if (const auto& outcome = round->grader().outcome()) {
    EXPECT_EQ(outcome->reason.code, judged["reason"]);
  }
}

class Sample : public Shell, public testing::WithParamInterface<fs::path> {};

TEST_P(Sample, GetsTheVerdictOnItsFirstLine) {
  const std::string puzzle = GetParam().parent_path().filename();
  const std::string source = judge::read_file(GetParam());
  const std::string expected = source.substr(3, source.find(':') - 3);
  const bool right = expected.starts_with("AC");
  // A wrong solution must be caught by the default cases. A right one is not worth all of them.
  const Ran judged = sh("blindfold judge " + puzzle + " '" + GetParam().native() +
                        "' --json --budget 200 --memory-limit 256" + (right ? " --cases 26" : ""));
  ASSERT_EQ(judged["verdict"] + ' ' + judged["reason"], expected) << judged.out;
  EXPECT_EQ(judged.status, right ? 0 : 1);
  EXPECT_EQ(judged.err, "");
  if (right || expected.starts_with("CE")) return;
  for_each_puzzle([&]<class C, class Solution>(Listed<C, Solution>) {
    if (C::Puzzle::name == puzzle) expect_replay<typename C::Puzzle>(judged);
  });
}

INSTANTIATE_TEST_SUITE_P(Each, Sample, testing::ValuesIn(samples()), [](const auto& sample) {
  return sample.param.parent_path().filename().native() + '_' + sample.param.stem().native();
});

}  // namespace
}  // namespace blindfold::cli
