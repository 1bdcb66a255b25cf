#pragma once

#include <memory>

#include "common/recording.hpp"

// A recording as text. docs/formats.md has the layout.
namespace blindfold {

inline constexpr int kRecordingVersion = 1;
// Bytes. A Semia program that does something else from every start takes about a tenth of this.
inline constexpr Int kLongestRecording = 4 << 20;

// `rest` is the puzzle's own part: whole lines, or nothing.
std::string print_recording(std::string_view puzzle, std::string_view code, Verdict verdict,
                            std::string_view rest);

// The recording of the round that `code` holds, which must have a verdict.
template <Puzzle P>
std::string print_recording(std::string_view code, std::string_view rest = {}) {
  return print_recording(P::name, code, Round<P>::from_code(code)->outcome()->verdict, rest);
}

// All that stands between a recording's first line and its checksum.
Result<std::string_view> recording_body(std::string_view puzzle, std::string_view text);
bool is_intact(std::string_view text);
// A fault unless the next token is that word.
void expect_word(Reader& reader, std::string_view word);

// `R` is the puzzle's kind of Recording. The grader replays the moves, and what the text says of
// them must be what it finds.
template <Puzzle P, class R = Recording<P>>
Result<std::shared_ptr<const Recording<P>>> read_recording(std::string_view text) {
  const Result<std::string_view> body = recording_body(P::name, text);
  if (!body) return body.error();
  Reader reader(*body);
  expect_word(reader, "round");
  Result<Round<P>> round = Round<P>::from_code(reader.token());
  expect_word(reader, "verdict");
  const std::string_view claimed = reader.token();
  if (!round || !round->outcome() || reader.failure()) return Note("recording.damaged");
  if (claimed != name_of(round->outcome()->verdict)) return Note("recording.unearned");

  auto recording = std::make_shared<R>(std::move(*round));
  if constexpr (requires { recording->read_rest(reader); }) recording->read_rest(reader);
  reader.expect_end();
  const Failure& failure = reader.failure();
  if (failure && failure->code == "recording.unearned") return *failure;
  if (failure || !is_intact(text)) return Note("recording.damaged");
  return {std::move(recording)};
}

}  // namespace blindfold
