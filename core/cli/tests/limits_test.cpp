#include <csignal>
#include <sstream>

#include "cli/tests/shell.hpp"
#include "judge/posix/watchdog.hpp"

namespace blindfold::cli {
namespace {

using namespace std::chrono_literals;

class Limits : public Shell {
 protected:
  // Judges a Semia submission that is the known solution, but for the code that each run starts
  // with.
  Ran judge_semia(const std::string& spirit, const std::string& semia, const std::string& options) {
    write("semia.cpp",
          "#include <unistd.h>\n#include <cstdio>\n#include <cstdlib>\n"
          "#include <cstring>\n#include \"corner.h\"\n"
          "char* volatile memory;\n"
          "void use(int mb) { memset(memory = new char[mb << 20], 1, mb << 20); }\n"
          "Grid play_spirit(Friends& friends) {" +
              spirit +
              "; return write_grid(friends); }\n"
              "Answer play_semia() { const Cell start = locate(); " +
              semia + "; return unpack(read_value(start)); }\n");
    return sh("cp $SAMPLES/semia/corner.h .; blindfold judge semia semia.cpp --json " + options);
  }
};

TEST_F(Limits, AnEndlessLoopInAGrandchildIsOutOfTime) {
  write("loop.sh", "sh -c 'while :; do :; done'; true");
  const Ran judged = sh("blindfold judge tag --cases 1 --time-limit 200 --json -- sh loop.sh");
  EXPECT_EQ(judged["reason"], "judge.timeLimit");
}

TEST_F(Limits, SleepingForEverIsOutOfTime) {
  EXPECT_EQ(sh("blindfold judge tag --time-limit 1 --json -- sleep 1000")["verdict"], "TLE");
}

TEST_F(Limits, AProgramThatNeverReadsALargeInputDoesNotBlockTheJudge) {
  std::string targets = "100000\n";
  for (int index = 0; index < 100'000; ++index) targets += "1000 1\n";
  write("targets", targets);
  EXPECT_EQ(sh("blindfold judge expogo --input targets --json -- true")["verdict"], "WA");
  EXPECT_EQ(sh("blindfold judge tag --cases 1 --json -- yes")["verdict"], "OLE");
}

TEST_F(Limits, OnlyTheEndsOfEndlessStandardErrorAreKept) {
  write("noisy.sh", "{ echo first; yes | head -c 3000000; printf '\\377last'; } >&2; exit 1");
  const std::string errors = sh("blindfold judge tag --cases 1 --json -- sh noisy.sh")["errors"];
  EXPECT_TRUE(errors.starts_with("first") && errors.ends_with("last"));
  EXPECT_LT(errors.size(), 10'000);
}

TEST_F(Limits, SemiasMemoryIsTheSumOfBothRuns) {
  const std::string options = "--cases 1 --budget 0.01 --time-limit 20000 --memory-limit ";
  EXPECT_EQ(judge_semia("use(150)", "use(150)", options + "256")["verdict"], "MLE");
  EXPECT_EQ(judge_semia("use(150)", "use(150)", options + "400")["verdict"], "AC");
}

TEST_F(Limits, OneStartAmongManyIsHeldToTheLimits) {
  const std::string once = "if (start == Cell{73, 131}) ";
  for (const auto& [fault, reason] :
       std::map<std::string, std::string>{{"while (!memory) {}", "judge.timeLimit"},
                                          {"use(100)", "judge.memoryLimit"},
                                          {"exit(0)", "judge.crashed"}}) {
    const Ran judged =
        judge_semia("", once + fault, "--time-limit 300 --memory-limit 64 --budget 200");
    EXPECT_EQ(judged["reason"], reason);
    EXPECT_TRUE(judged["input"].starts_with("73 131\n"));
  }
}

TEST_F(Limits, ASlowSubmissionGetsTheLeastCoverageWhateverTheBudget) {
  const Ran judged = judge_semia("", "usleep(10000)", "--budget 0.01");
  EXPECT_EQ(judged["verdict"], "AC");
  EXPECT_TRUE(contains(judged["message"], "time budget"));
  EXPECT_GE(judged.number("boards"), 26);
  EXPECT_GE(judged.number("starts"), 26 * 6);
  EXPECT_LT(judged.number("cases"), judged.number("plannedCases"));
}

TEST_F(Limits, SleepingBeforeADartIsNotTakenForAMissingFlush) {
  write("board", "999999995 999999995 1 2 999999995");
  write("nap.sh", "read greeting; sleep 2; echo 1 2; read reply");
  EXPECT_EQ(sh("blindfold judge bullseye --input board --json -- sh nap.sh")["verdict"], "AC");
}

TEST_F(Limits, AStartTooLargeToRewindStillGetsFreshMemory) {
  const Ran judged = judge_semia(
      "", "static char seen[2 << 20]; if (seen[0]) return {}; memset(memory = seen, 1, 2 << 20)",
      "--cases 2 --budget 200");
  EXPECT_EQ(judged["verdict"], "AC");
  EXPECT_EQ(judged.number("cases"), 2);
}

TEST_F(Limits, PassingTheFriendsThroughAFileIsWrong) {
  const Ran judged = judge_semia("fputs(\"friends\", fopen(\"smuggled\", \"w\"))", "", "");
  EXPECT_EQ(judged["reason"], "judge.usedFiles");
}

TEST(Watchdog, WaitingForAProcessorIsNeitherTimeNorSilence) {
  judge::Watchdog watchdog({.milliseconds = 100});
  EXPECT_EQ(watchdog.check({.processes = 1, .running = true}, 1h, true), std::nullopt);
  EXPECT_EQ(watchdog.check({.processes = 1}, 1s, true), std::nullopt);
  EXPECT_EQ(watchdog.check({.processes = 1}, 1s, true), judge::Stop::Stalled);
}

TEST(Watchdog, AProgramBoundForTheMemoryLimitIsNotStoppedForTimeFirst) {
  const auto stop_after = [](judge::Usage second) {
    judge::Watchdog watchdog({.milliseconds = 1000, .megabytes = 1024});
    watchdog.check({1, true, {500'000, 400'000}}, 50ms, false);
    return watchdog.check({1, true, second}, 50ms, false);
  };
  EXPECT_EQ(stop_after({1'100'000, 400'000}), judge::Stop::OutOfTime);
  EXPECT_EQ(stop_after({1'100'000, 800'000}), std::nullopt);
  EXPECT_EQ(stop_after({2'000'000, 1'100'000}), judge::Stop::OutOfMemory);
}

class CleanUp : public Shell {
 protected:
  // It leaves a child, an orphan, and on Linux an orphan in a session of its own.
  CleanUp() {
    write("litter.sh", R"(
      sleep 1000 & echo $! >> pids
      (sleep 1000 & echo $! >> pids)
      if command -v setsid > /dev/null; then (setsid sleep 1000 & echo $! >> pids); fi
      echo $$ >> pids
      touch ready
    )");
    write("hang.sh", "#!/bin/sh\n. ./litter.sh\nsleep 1000");
  }

  // Sends the signal once the litter is there, and gives the command's status.
  int interrupt(const std::string& command, const std::string& signal) const {
    return sh("chmod +x hang.sh; rm -f ready; " + command + " &\n" +
              "until [ -e ready ]; do sleep 0.05; done; kill -" + signal + " $!; wait $!")
        .status;
  }

  void expect_no_survivor() const {
    std::istringstream pids(read("pids"));
    int count = 0;
    for (pid_t pid = 0; pids >> pid; ++count) EXPECT_NE(kill(pid, 0), 0) << pid << " survives.";
    EXPECT_GE(count, 3);
  }
};

TEST_F(CleanUp, NoProcessOutlivesAVerdict) {
  EXPECT_EQ(sh("blindfold judge tag --cases 1 -- sh litter.sh").status, 1);
  expect_no_survivor();
}

TEST_F(CleanUp, NothingOutlivesCtrlCOrTermination) {
  EXPECT_EQ(interrupt("blindfold judge tag -- ./hang.sh", "INT"), 128 + SIGINT);
  EXPECT_EQ(interrupt("blindfold judge tag -- ./hang.sh", "TERM"), 128 + SIGTERM);
  expect_no_survivor();
}

TEST_F(CleanUp, NothingOutlivesCtrlCWhileCompiling) {
  const std::string command = "CXX=./hang.sh blindfold judge semia $SAMPLES/semia/ac_corner.cpp";
  EXPECT_EQ(interrupt(command, "INT"), 128 + SIGINT);
  expect_no_survivor();
}

TEST_F(CleanUp, AChildInheritedFromTheShellIsLeftAlone) {
  write("parent.sh", "sleep 1000 & echo $! > helper; exec blindfold judge tag --cases 1 -- true");
  EXPECT_EQ(sh("sh parent.sh; kill $(cat helper)").status, 0);
}

}  // namespace
}  // namespace blindfold::cli
