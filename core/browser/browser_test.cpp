#include <gtest/gtest.h>

#include "browser/diagnosis.hpp"
#include "browser/margins.hpp"
#include "browser/prepare.hpp"

namespace blindfold::browser {
namespace {

// What is compiled for `code`, after an include of `header`.
std::string prepared(const std::string& header, const std::string& code,
                     Standard standard = Standard::Cpp20) {
  const std::string include = "#include <" + header + ">\n";
  return prepare(include + code, standard).text.substr(include.size());
}

TEST(Prepare, HidesWhatGccsHeaderDoesNotDeclare) {
  EXPECT_EQ(prepared("iostream", "int visit, y1; std::vector<int> v; memset(a, INT_MAX);"),
            "int visit$, y1$; std::vector$<int> v; memset$(a, INT_MAX$);");
  EXPECT_EQ(prepared("iostream", "stringstream in;"), "stringstream$ in;");
}

TEST(Prepare, LeavesWhatGccsHeaderBringsAlong) {
  const std::string code = "uint a = max(abs(rand()), 1); string s; printf(s);";
  EXPECT_EQ(prepared("iostream", code), code);
}

TEST(Prepare, LeavesCommentsLiteralsAndDirectivesAlone) {
  const std::string code =
      "// sort \\\n sort\n/* sort */ f(\"\\\" sort\", '\"', R\"x()\" sort)x\", 1'000.f);\n"
      "#pragma sort\n";
  EXPECT_EQ(prepared("cstdio", code + "sort"), code + "sort$");
}

TEST(Prepare, TellsAVariableFromTheLibrarysMethodOfItsName) {
  EXPECT_EQ(prepared("set", "count += seen.count(p.count); views::reverse;"),
            "count$ += seen.count(p.count$); views$::reverse;");
}

TEST(Prepare, HidesByTheStandard) {
  EXPECT_EQ(prepared("cmath", "int lerp;", Standard::Cpp17), "int lerp$;");
  EXPECT_EQ(prepared("cmath", "int lerp;", Standard::Cpp20), "int lerp;");
}

TEST(Prepare, HidesNothingBesideAHeaderThatItDoesNotKnow) {
  EXPECT_EQ(prepared("future", "vector<int> v;"), "vector<int> v;");
}

TEST(Prepare, GivesMainItsTypeButNotACallOfIt) {
  EXPECT_EQ(prepared("cstdio", "#define int long\nmain() { f(); main(); }"),
            "#define int long\nsigned main() { f(); main(); }");
}

TEST(Prepare, SurvivesEveryCutOfASource) {
  const std::string source = "#include <a>\n#include \"b\"\nf(R\"x(a)x\", '\\'', \"\\\\\"); /* */";
  for (std::size_t size = 0; size <= source.size(); ++size) {
    EXPECT_EQ(prepare(source.substr(0, size), Standard::Cpp20).text, source.substr(0, size));
  }
}

Diagnosis of_error(const std::string& message, const std::string& source = "#include <cmath>\n") {
  return diagnose(source, Standard::Cpp20, "solution.cpp:2:1: error: " + message + "\n");
}

TEST(Diagnose, AnErrorThatItDoesNotKnowGetsNoVerdict) {
  EXPECT_EQ(of_error("variable length array declaration not allowed at file scope").obstacle,
            "clang");
  EXPECT_EQ(of_error("expected ';' after expression").obstacle, "");
}

TEST(Diagnose, AMissingNameIsAnErrorOnlyIfGccLacksItToo) {
  EXPECT_EQ(of_error("use of undeclared identifier 'anwser'").obstacle, "");
  EXPECT_EQ(of_error("use of undeclared identifier 'sort$'").obstacle, "");
  EXPECT_EQ(of_error("use of undeclared identifier 'M_PIl'").obstacle, "clang");
  EXPECT_EQ(of_error("use of undeclared identifier '__builtin_new_thing'").obstacle, "clang");
}

TEST(Diagnose, AWordOfCpp20LeavesCpp17ToBeTried) {
  EXPECT_TRUE(of_error("expected unqualified-id").final);
  EXPECT_FALSE(of_error("expected unqualified-id", "int concept;").final);
}

TEST(Diagnose, SpeaksOfTheSourceAsItWasWritten) {
  const Diagnosis diagnosis = diagnose("int y1 = sort;", Standard::Cpp20,
                                       "solution.cpp:1:11: error: unknown type name 'sort$'\n");
  EXPECT_EQ(diagnosis.problems.at(0).column, 10);
  EXPECT_EQ(diagnosis.problems.at(0).message, "unknown type name 'sort'; is an #include missing?");
}

TEST(Diagnose, AnErrorInAHeaderIsPutWhereTheSourceLedToIt) {
  const Diagnosis diagnosis = diagnose("", Standard::Cpp20,
                                       "system/sort.h:40:7: error: expected expression\n"
                                       "   40 | a: error: b\n"
                                       "solution.cpp:3:19: note: in instantiation of sort\n");
  ASSERT_EQ(diagnosis.problems.size(), 1);
  EXPECT_EQ(diagnosis.problems[0].line, 3);
  EXPECT_EQ(diagnosis.obstacle, "clang");
}

TEST(Diagnose, ACompilerThatDiedWithoutAnErrorGivesNoVerdict) {
  EXPECT_EQ(diagnose("", Standard::Cpp20, "LLVM ERROR: out of memory\n").obstacle, "compiler");
}

TEST(Margins, OnlyWhatIsClearlyWithinOrBeyondALimitGetsAVerdict) {
  EXPECT_EQ(doubt_about({.time = 1, .memory = 0.9}), "");
  EXPECT_EQ(doubt_about({.time = 2.9}), "time");
  EXPECT_EQ(doubt_about({.time = 3}), "");
  EXPECT_EQ(doubt_about({.time = 3, .python = true}), "time");
  EXPECT_EQ(doubt_about({.time = 9, .emulated = true}), "arithmetic");
  EXPECT_EQ(doubt_about({.memory = 1}), "nearMemory");
  EXPECT_EQ(doubt_about({.memory = 0.6, .python = true}), "nearMemory");
  EXPECT_EQ(doubt_about({.time = 2, .memory = 1.2}), "");
}

}  // namespace
}  // namespace blindfold::browser
