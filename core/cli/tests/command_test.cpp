#include <fcntl.h>

#include "cli/english.hpp"
#include "cli/puzzles.hpp"
#include "cli/tests/shell.hpp"

namespace blindfold::cli {
namespace {

using Command = Shell;

constexpr const char* kBoard =
    "100 100\n10 10\n10 190\n190 10\n190 190\n98 102\n102 98\n0 0\n199 199\n60 140\n";
constexpr const char* kQuadrants = "3 2 4 1 2 4 3 1 2\n";

TEST_F(Command, HasHelpAndAVersion) {
  EXPECT_EQ(sh("blindfold --version").out, "blindfold " BLINDFOLD_VERSION "\n");
  const Ran help = sh("blindfold --help && blindfold judge --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_TRUE(contains(help.out, "wheel"));
}

TEST_F(Command, GeneratesTheSameCaseForTheSameSeed) {
  const std::string seven = sh("blindfold gen semia --seed 7").out;
  EXPECT_EQ(std::ranges::count(seven, '\n'), 10);
  EXPECT_EQ(sh("blindfold gen Semia --seed 007").out, seven);
  EXPECT_NE(sh("blindfold gen semia --seed 8").out, seven);
  EXPECT_EQ(std::ranges::count(sh("blindfold gen semia --friends 3").out, '\n'), 4);
}

TEST_F(Command, SolvesTheStatementsExamples) {
  write("expogo.in", "\uFEFF3\r\n2 3\r\n\r\n3\t0\r\n-1 1");
  EXPECT_EQ(sh("blindfold solve expogo < expogo.in").out,
            "Case #1: SEN\nCase #2: EE\nCase #3: IMPOSSIBLE\n");
  EXPECT_EQ(sh("echo 5 3 1 2  2 4 1  1 4 2  4 2 1  2 4 | blindfold solve tag").out, "5\n");
}

TEST_F(Command, SolvesSemiaInTwoRuns) {
  write("board", kBoard);
  for (const std::string strategy : {"beacon", "corner", "chevron", "wheel"}) {
    const std::string solve = "blindfold solve semia --strategy " + strategy + " --run ";
    EXPECT_EQ(sh(solve + "1 < board > grid").status, 0);
    EXPECT_EQ(sh(solve + "2 < grid").out, kQuadrants);
  }
}

TEST_F(Command, RecordsTheCaseThatGenDeals) {
  const Ran seeded = sh("blindfold record expogo --seed 7 -- blindfold solve expogo");
  EXPECT_EQ(seeded.status, 0);
  EXPECT_TRUE(contains(seeded.out, "\nverdict AC\n"));
  const std::string piped =
      "blindfold gen expogo --seed 7 | blindfold record expogo --input - -- blindfold solve expogo";
  EXPECT_EQ(sh(piped).out, seeded.out);
}

TEST_F(Command, RecordsAFailureAndSaysSo) {
  const Ran crashed = sh("blindfold record tag -- false");
  EXPECT_EQ(crashed.status, 1);
  EXPECT_TRUE(contains(crashed.out, "\nverdict RTE\n"));
  EXPECT_TRUE(contains(crashed.err, "exit status 1"));

  const Ran once = sh("blindfold record semia $SAMPLES/semia/rte_one_start.cpp");
  EXPECT_EQ(once.status, 1);
  EXPECT_TRUE(contains(once.out, "\nwrong 1\n"));
}

TEST_F(Command, RecordsNothingThatAProgramCouldNotBeGiven) {
  for (const std::string words : {"tag", "semia --friends 3 a.cpp", "bullseye --level 4 -- true"}) {
    const Ran refused = sh("blindfold record " + words);
    EXPECT_EQ(refused.status, 2) << words;
    EXPECT_EQ(refused.out, "");
  }
}

TEST_F(Command, ItsOwnSolversPassItsJudgeAsCommands) {
  for (const std::string puzzle : {"expogo", "bullseye", "tag"}) {
    write("judge.sh", "blindfold judge $1 --cases 3 -- blindfold solve $1");
    const Ran judged = sh("sh judge.sh " + puzzle);
    EXPECT_EQ(judged.status, 0);
    EXPECT_TRUE(judged.out.starts_with("AC: ")) << judged.out << judged.err;
  }
}

TEST_F(Command, EveryStrategyButGuessIsAccepted) {
  for (const Commands& puzzle : puzzles()) {
    for (const std::string_view strategy : puzzle.strategies) {
      const Ran judged =
          sh("blindfold judge --json --cases 4 " + std::string(puzzle.name) + " --strategy " +
             std::string(strategy) + (strategy == "plain" ? " --friends 2" : ""));
      EXPECT_EQ(judged["verdict"], strategy == "guess" ? "WA" : "AC") << strategy;
    }
  }
}

TEST_F(Command, StrategiesWithTooFewNumbersAreCaught) {
  EXPECT_EQ(sh("blindfold judge semia --strategy corner --numbers 23").status, 1);
  EXPECT_EQ(sh("blindfold judge semia --strategy beacon --numbers 16").status, 1);
  EXPECT_EQ(sh("blindfold judge semia --strategy beacon --numbers 3 --friends 3 --cases 9").status,
            0);
}

TEST_F(Command, ReportsAStrategysStatistics) {
  write("board", kBoard);
  const Ran semia = sh("blindfold judge semia --strategy beacon --input - --json < board");
  EXPECT_EQ(semia.number("boards"), 1);
  // The friends rule out rows 59–61, 97–99 and 101–103, and as many columns.
  EXPECT_EQ(semia.number("starts"), 91 * 91);
  EXPECT_EQ(semia.number("largestNumber"), 17);
  EXPECT_EQ(semia.number("gets"), 4);

  const Ran darts = sh("blindfold judge bullseye --strategy halving --set 1 --cases 30 --json");
  EXPECT_EQ(darts.number("cases"), 30);
  EXPECT_GT(darts.number("meanDarts"), 1);
  EXPECT_LE(darts.number("meanDarts"), darts.number("worstDarts"));
  EXPECT_LE(darts.number("worstDarts"), 8);
}

TEST_F(Command, AFailureShowsItsReasonInputAndLink) {
  write("targets", "3\n1 1\n2 3\n2 2\n");
  write("lazy.sh", "read n; for i in $(seq $n); do echo \"Case #$i: IMPOSSIBLE\"; done");
  const Ran judged =
      sh("blindfold judge expogo --input targets --site https://example.com/b/ -- sh lazy.sh");
  EXPECT_EQ(judged.status, 1);
  EXPECT_TRUE(judged.out.starts_with("WA: (2, 3) can be reached"));
  EXPECT_TRUE(contains(judged.out, ":\n1\n2 3\n"));
  EXPECT_TRUE(
      contains(judged.out, "https://example.com/b/#puzzle=expogo&mode=watch&state=expogo.1."));
}

TEST_F(Command, ASolutionCanBeJudgedOnOneTestSet) {
  const Ran judged = sh("blindfold judge expogo $SAMPLES/expogo/wa_small_only.cpp --set 1 --json");
  EXPECT_EQ(judged["verdict"], "AC");
}

TEST_F(Command, TheReportIsTheSameOnAnyNumberOfThreads) {
  const std::string judge = "blindfold judge semia --strategy corner --numbers 23 --seed 3 --jobs ";
  const std::string alone = sh(judge + "1").out;
  EXPECT_TRUE(alone.starts_with("WA"));
  EXPECT_EQ(sh(judge + "16").out, alone);
}

TEST_F(Command, BadInputAndUsageEndWithStatusTwoAndTheCause) {
  write("notes.txt", "2\n1 0\n3 x\n");
  for (const auto& [script, cause] : std::map<std::string, std::string>{
           {"blindfold", "gen, solve, judge"},
           {"blindfold gen chess", "chess"},
           {"blindfold gen tag --seed 1e3", "“1e3”"},
           {"blindfold gen semia --friends 10", "from 1 to 9"},
           {"blindfold solve semia", "--run"},
           {"blindfold solve expogo --strategy best", "“best”"},
           {"blindfold solve expogo < notes.txt", "Line 3: the target's Y must be an integer"},
           {"blindfold solve tag < /dev/zero", "16 MB"},
           {"printf '1 5 5\\nMAYBE\\n' | blindfold solve bullseye", "Line 2: a reply must be"},
           {"echo 1 5 5 | blindfold solve bullseye", "the judge's reply should follow"},
           {"blindfold judge expogo --input notes.txt -- true", "Line 3"},
           {"blindfold judge expogo --input absent -- true", "absent: No such file"},
           {"blindfold judge expogo --set 4 -- true", "from 1 to 3"},
           {"blindfold judge tag", "exactly one thing"},
           {"blindfold judge tag absent.cpp", "absent.cpp: No such file"},
           {"blindfold judge tag solution.js", "-- node"},
           {"blindfold judge tag $SAMPLES/tag/ac_simulation.py --std 17", "--std is for"},
           {"blindfold judge tag $SAMPLES/tag/wa_zero.cpp --std 18", "--std"},
           {"blindfold judge semia $SAMPLES/tag/ac_simulation.py", ".cpp"},
           {"blindfold judge tag -- no-such-program", "“no-such-program”"},
           {"blindfold judge tag -- ./notes.txt", "./notes.txt: Permission denied"},
           {"blindfold judge semia -- true", ".cpp"},
           {"CXX=no-such-compiler blindfold judge tag $SAMPLES/tag/wa_zero.cpp",
            "no-such-compiler"}}) {
    const Ran refused = sh(script);
    EXPECT_EQ(refused.status, 2) << script;
    EXPECT_TRUE(contains(refused.err, cause)) << script;
  }
}

TEST_F(Command, ACompileErrorNamesTheFileAndLine) {
  write("my solution's.cpp", "int main() {\r\n  return anwser;\r\n}\r\n");
  const Ran judged = sh("blindfold judge tag \"my solution's.cpp\" --json");
  EXPECT_EQ(judged["verdict"], "CE");
  EXPECT_TRUE(contains(judged["message"], "my solution's.cpp:2:"));
}

TEST_F(Command, CrlfInTheSourceAndInputChangesNothing) {
  write("example", "5 3 1 2\r\n2 4 1\r\n1 4 2\r\n4 2 1\r\n2 4\r\n");
  write("five.cpp",
        "#include <cstdio>\r\n#define FIVE \\\r\n \"5\"\r\nint main() { puts(FIVE); }\r\n");
  EXPECT_EQ(sh("blindfold judge tag five.cpp --input example").status, 0);
}

TEST_F(Command, AUtf16SourceIsJudgedAsItsText) {
  write("example", "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n");
  write("five.h", "#define FIVE \"5\"");
  const auto judge_as_utf16 = [&](const std::string& name, std::u16string_view text, bool big) {
    std::string bytes;
    for (const char16_t unit : text) {
      bytes +=
          {static_cast<char>(big ? unit >> 8 : unit), static_cast<char>(big ? unit : unit >> 8)};
    }
    write(name, bytes);
    return sh("blindfold judge tag --input example --json " + name);
  };
  for (const bool big : {false, true}) {
    const auto source =
        u"\uFEFF#include <cstdio>\r\n#include \"five.h\" // 술래\r\nint main() { puts(FIVE); }";
    EXPECT_EQ(judge_as_utf16("five.cpp", source, big)["verdict"], "AC");
  }
  EXPECT_EQ(judge_as_utf16("five.py", u"\uFEFFprint(5)  # 술래\r\n", false)["verdict"], "AC");
  const Ran wrong = judge_as_utf16("typo.cpp", u"\uFEFF\r\nint main() { fiev; }", false);
  EXPECT_TRUE(contains(wrong["message"], " typo.cpp:2:"));
  EXPECT_EQ(judge_as_utf16("half.cpp", u"\uFEFF\xD800", false).status, 2);
}

TEST_F(Command, StdChoosesTheStandard) {
  write("example", "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n");
  write("year.cpp", "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus / 100); }");
  for (const auto& [option, year] : std::map<std::string, std::string>{{"", "2020"},
                                                                       {"--std 14", "2014"},
                                                                       {"--std c++17", "2017"},
                                                                       {"--std gnu++11", "2011"}}) {
    const Ran judged = sh("blindfold judge tag year.cpp --input example " + option);
    EXPECT_TRUE(contains(judged.out, "you " + year + ", right 1"));
  }
  EXPECT_TRUE(
      sh("blindfold judge expogo $SAMPLES/expogo/ac_cpp17_constructor.cpp --std 17 --cases 1")
          .out.starts_with("AC"));
}

TEST_F(Command, AKilledCompilerGivesNoVerdict) {
  write("killed.sh", "kill -KILL $$");
  write("driver.sh",
        "echo 'c++: fatal error: Killed signal terminated program cc1plus' >&2; exit 1");
  for (const std::string compiler : {"killed.sh", "driver.sh"}) {
    const Ran judged = sh("CXX='sh " + compiler + "' blindfold judge tag $SAMPLES/tag/wa_zero.cpp");
    EXPECT_EQ(judged.status, 2);
    EXPECT_EQ(judged.out, "");
    EXPECT_TRUE(contains(judged.err, "no verdict"));
  }
}

TEST_F(Command, TheFileThatFreopenWantsIsNamed) {
  const Ran judged = sh("blindfold judge expogo $SAMPLES/expogo/wa_freopen_input.cpp --json");
  EXPECT_TRUE(contains(judged["message"], "freopen on “input.txt”"));
}

TEST_F(Command, AWrongScoreComesWithTheFewestTurnsThatShowIt) {
  // The statement's example scores 1 after one turn, and 5 after two.
  write("long", "5 3 1 40\n2 4 1\n1 4 2\n4 2 1\n2 4\n");
  const Ran judged = sh("blindfold judge tag --input long --json -- echo 1");
  EXPECT_TRUE(judged["input"].starts_with("5 3 1 2\n"));
  EXPECT_TRUE(contains(judged["message"], "you 1, right 5"));
}

TEST_F(Command, TheCaseThatHangsIsFoundBehindBufferedOutput) {
  const Ran judged =
      sh("blindfold judge expogo $SAMPLES/expogo/tle_one_case.cpp --time-limit 300 --json");
  EXPECT_EQ(judged["input"], "1\n-4 3\n");
}

TEST_F(Command, TheStandInForBitsStdcppCompiles) {
  write("all.cpp", "#include <bits/stdc++.h>\nstd::map<int, std::bitset<9>> sets;\n");
  const Ran compiled = sh("${CXX:-c++} -std=c++20 -M -I $SAMPLES/../include all.cpp");
  EXPECT_EQ(compiled.status, 0) << compiled.err;
  EXPECT_TRUE(contains(compiled.out, "/../include/bits/stdc++.h"));
}

TEST_F(Command, ShowsProgressOnATerminalAndWipesIt) {
  const judge::Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY));
  ASSERT_TRUE(terminal && grantpt(terminal.number()) == 0 && unlockpt(terminal.number()) == 0);
  const std::string name = ptsname(terminal.number());
  const judge::Descriptor kept_open(open(name.c_str(), O_RDWR | O_NOCTTY));
  sh("blindfold judge tag --cases 1 -- sleep 2 2>" + name + "; echo end >" + name);
  std::string shown;
  while (!shown.ends_with("\n")) shown += judge::read_some(terminal.number(), name);
  EXPECT_TRUE(contains(shown, "0 of 1 cases · Test 1 · 1 s (a run may take 5 s)"));
  EXPECT_TRUE(shown.ends_with("\r\033[Kend\r\n"));
}

TEST_F(Command, InstalledItWorksAwayFromTheCheckout) {
  ASSERT_EQ(sh("'" BLINDFOLD_CMAKE "' --install '" BLINDFOLD_BUILD "' --prefix first").status, 0);
  const Ran judged =
      sh("mv first moved && moved/bin/blindfold judge semia "
         "moved/share/blindfold/semia/sol_template.cpp");
  EXPECT_EQ(judged.status, 1);
  EXPECT_TRUE(judged.out.starts_with("WA: Friend ")) << judged.out;
}

TEST_F(Command, TheKitsSampleGraderSpeaksTheSameFormatAsSolve) {
  const Ran built = sh(R"(
    blindfold kit && cd semia-kit && cp $SAMPLES/semia/corner.h $SAMPLES/semia/wa_one_start.cpp . &&
    ${CXX:-c++} -std=c++17 wa_one_start.cpp sample_grader.cpp -o solution)");
  ASSERT_EQ(built.status, 0) << built.err;
  EXPECT_EQ(read("semia-kit/sample.in"), kBoard);
  EXPECT_EQ(sh("cd semia-kit; ./solution < sample.in | ./solution").out, kQuadrants);
  EXPECT_EQ(
      sh("cd semia-kit; ./solution < sample.in | blindfold solve semia --run 2 --strategy corner")
          .status,
      0);
}

TEST_F(Command, TheKitNeverOverwritesWork) {
  write("here/sol_template.cpp", "my work");
  EXPECT_EQ(sh("blindfold kit here").status, 2);
  EXPECT_EQ(read("here/sol_template.cpp"), "my work");
}

TEST(English, BracesInAPersonsTextStayText) {
  EXPECT_EQ(english(Note("input.extra", {7}).quoting("{0}")),
            "Line 7: the input should have ended, but “{0}” follows.");
}

}  // namespace
}  // namespace blindfold::cli
