#include "cli/tests/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace blindfold::cli {
namespace {

// Within a JSON string every quote is escaped, so this can only match a key.
std::size_t value_position(const std::string& json, std::string_view key) {
  const std::string label = '"' + std::string(key) + "\":";
  const std::size_t position = json.find(label);
  if (position == std::string::npos) throw std::runtime_error("No " + label + " in " + json);
  return position + label.size();
}

}  // namespace

std::string Ran::operator[](std::string_view key) const {
  std::string text;
  for (std::size_t next = value_position(out + err, key) + 1; out.at(next) != '"'; ++next) {
    const bool escaped = out[next] == '\\';
    next += escaped ? 1 : 0;
    text += escaped && out[next] == 'n' ? '\n' : out[next];
  }
  return text;
}

double Ran::number(std::string_view key) const {
  return std::stod(out.substr(value_position(out + err, key)));
}

testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "“" << part << "” is not in “" << text << "”";
}

Shell::Shell() {
  create_directory(root_.path() / "home");
  create_directory(root_.path() / "tmp");
}

void Shell::TearDown() { EXPECT_TRUE(is_empty(root_.path() / "tmp")) << "A file was left behind."; }

Ran Shell::sh(const std::string& script) const {
  judge::write_file(root_.path() / "script", script);
  const std::string line = "cd '" + root_.path().native() +
                           "' && export TMPDIR=\"$PWD/tmp\" PATH='" BLINDFOLD_BUILD
                           "':\"$PATH\" SAMPLES='" BLINDFOLD_CORE
                           "/judge/samples' && cd home && sh ../script </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

void Shell::write(const std::string& name, std::string_view text) const {
  judge::write_file(root_.path() / "home" / name, text);
}

std::string Shell::read(const std::string& name) const {
  return judge::read_file(root_.path() / "home" / name);
}

}  // namespace blindfold::cli
