// Recordings. Each input is also tried with its checksum made right.

#include "cli/fuzz/target.hpp"
#include "common/recording_format.hpp"
#include "common/state.hpp"
#include "semia/recording_testing.hpp"

namespace blindfold::cli {
namespace {

template <class P>
using RecordingOf =
    std::conditional_t<std::same_as<P, semia::Puzzle>, semia::Recording, Recording<P>>;

// As docs/formats.md lays it out.
std::string sealed(std::string_view text) {
  const std::string body(text.substr(0, text.rfind("check=")));
  std::string letters = body;
  std::erase_if(letters, [](unsigned char letter) { return letter <= ' ' || letter >= 0x80; });
  return body + "check=" + checksum(letters) + '\n';
}

template <class P>
void use(const std::string& text) {
  Session<P> session;
  const Attributes attributes{
      {"puzzle", std::string(P::name)}, {"src", "a"}, {"recording", text}, {"mode", "watch"}};
  if (SessionAttributes<P>::apply(session, attributes, 0, read_recording<P, RecordingOf<P>>))
    return;
  session.seek(session.last_step());
  require(session.outcome().has_value(), "a recording opens on a round that has a verdict");
  require_sharable(session.round());
  session.enter(Mode::Play);
  require(!session.new_round(text.size()), "it can be played");
  session.enter(Mode::Watch);
  state_of(session);
}

}  // namespace

void fuzz(int puzzle, std::string_view text) {
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    use<typename C::Puzzle>(std::string(text));
    use<typename C::Puzzle>(sealed(text));
  });
}

std::vector<std::string> seeds(int puzzle) {
  std::vector<std::string> texts;
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    if constexpr (kUsesStreams<C>) {
      for (const Round<P>& round : solved_rounds<P>())
        texts.push_back(print_recording<P>(round.code()));
    } else {
      const auto errs = [](semia::Cell start, semia::Offset /*found*/) {
        return start.column % 7 == 0;
      };
      for (const int starts : {1, 40}) texts.push_back(semia::hideout_recording(errs, starts));
    }
    require(sealed(texts[0]) == texts[0], "the fuzzer seals a recording as we do");
  });
  return texts;
}

}  // namespace blindfold::cli
