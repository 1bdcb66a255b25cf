#include "common/recording_format.hpp"

namespace blindfold {
namespace {

constexpr std::string_view kSignature = "blindfold-recording";
// No other part has an equals sign.
constexpr std::string_view kCheck = "check=";

// Blanks do not count, so the file may be saved with any line ends.
std::string checksum_of(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, [](unsigned char letter) { return letter <= ' ' || letter >= 0x80; });
  return checksum(letters);
}

}  // namespace

std::string print_recording(std::string_view puzzle, std::string_view code, Verdict verdict,
                            std::string_view rest) {
  std::string text(kSignature);
  (text += ' ' + std::to_string(kRecordingVersion) + ' ') += puzzle;
  (text += "\nround ") += code;
  (text += "\nverdict ") += name_of(verdict);
  (text += '\n') += rest;
  return text + std::string(kCheck) + checksum_of(text) + '\n';
}

Result<std::string_view> recording_body(std::string_view puzzle, std::string_view text) {
  if (std::ssize(text) > kLongestRecording) {
    return Note("recording.tooLong", {kLongestRecording >> 20});
  }
  Reader reader(text);
  if (reader.failure()) return Note("recording.notUtf8");
  if (reader.token() != kSignature) return Note("recording.notARecording");
  const std::optional<Int> version = parse_integer(reader.token());
  if (version > kRecordingVersion) return Note("recording.newer", {*version, kRecordingVersion});
  const std::string_view name = reader.token();
  const std::size_t end = text.rfind(kCheck);
  if (end == std::string_view::npos) return Note("recording.cutShort");
  if (version != kRecordingVersion) return Note("recording.damaged");
  if (name != puzzle) return Note("recording.otherPuzzle").quoting(name);
  const std::size_t start = name.data() + name.size() - text.data();
  return text.substr(start, end - start);
}

bool is_intact(std::string_view text) {
  const std::size_t end = text.rfind(kCheck);
  Reader last(text.substr(end + kCheck.size()));
  return last.token() == checksum_of(text.substr(0, end)) && last.at_end();
}

void expect_word(Reader& reader, std::string_view word) {
  if (reader.token() != word) reader.fail(Note("recording.damaged"));
}

}  // namespace blindfold
