// Share codes. Hardly any change to one keeps its length and checksum right, so each input is also
// tried as the body of a code that has them right.

#include "cli/fuzz/target.hpp"

namespace blindfold::cli {
namespace {

constexpr std::string_view kAlphabet =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t kBase = 31;
constexpr int kChecksumLength = 4;

// As docs/formats.md lays it out.
std::string sealed(std::string_view puzzle, std::string_view body) {
  std::string code = std::string(puzzle) + ".1.";
  std::size_t length = body.size();
  for (; length >= kBase; length /= kBase) code += kAlphabet[kBase + length % kBase];
  code += kAlphabet[length];
  code += body;
  std::uint32_t hash = 2166136261;
  for (const unsigned char letter : code) hash = (hash ^ letter) * 16777619;
  for (int digit = 0; digit < kChecksumLength; ++digit, hash /= kAlphabet.size()) {
    code += kAlphabet[hash % kAlphabet.size()];
  }
  return code;
}

std::string body_of(const std::string& code) {
  const std::size_t first = code.find_first_of(kAlphabet.substr(0, kBase), code.rfind('.')) + 1;
  return code.substr(first, code.size() - first - kChecksumLength);
}

}  // namespace

void fuzz(int puzzle, std::string_view text) {
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    for (const std::string& code : {std::string(text), sealed(P::name, text)}) {
      auto round = Round<P>::from_code(code);
      if (!round) continue;
      require_sharable(*round);
      round->hint(P::strategies[0]);
      round->solve(P::strategies[0]);
    }
  });
}

std::vector<std::string> seeds(int puzzle) {
  std::vector<std::string> texts;
  with_puzzle(puzzle, [&]<class C, class Solution>(Listed<C, Solution>) {
    using P = typename C::Puzzle;
    for (const Round<P>& round : solved_rounds<P>()) {
      const std::string code = round.code();
      require(sealed(P::name, body_of(code)) == code, "the fuzzer seals a code as we do");
      texts.insert(texts.end(), {code, body_of(code), body_of(round.code(0))});
    }
  });
  return texts;
}

}  // namespace blindfold::cli
