#include "common/share_code.hpp"

#include <array>
#include <cstdlib>

#include "common/reader.hpp"
#include "common/text.hpp"

namespace blindfold {
namespace {

// Only letters and digits, since chat apps and Markdown treat punctuation as the end of a link. A
// number is written in base 31, lowest digit first, and the second half of the alphabet says that
// more digits follow.
constexpr std::string_view kAlphabet =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::uint64_t kBase = 31;
constexpr std::size_t kChecksumLength = 4;

void put(std::string& out, std::uint64_t number) {
  for (; number >= kBase; number /= kBase) out += kAlphabet[kBase + number % kBase];
  out += kAlphabet[number];
}

// 0, −1, 1, −2… become 0, 1, 2, 3…, so that small numbers are short whatever their sign.
void put_signed(std::string& out, Int number) {
  put(out, (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63));
}

// Takes numbers off the front of `rest`. It gives zeros once it is `broken`.
struct Digits {
  std::string_view rest;
  bool broken = false;

  std::uint64_t take() {
    std::uint64_t number = 0;
    for (std::uint64_t weight = 1; !rest.empty() && !broken; weight *= kBase) {
      const std::size_t digit = kAlphabet.find(rest.front());
      if (digit == std::string_view::npos) break;
      rest.remove_prefix(1);
      number += weight * (digit % kBase);
      if (digit < kBase) return number;
    }
    broken = true;
    return 0;
  }

  Int take_signed_after(Int previous) {
    const std::uint64_t folded = take();
    const auto number = static_cast<Int>(previous + ((folded >> 1) ^ (0 - (folded & 1))));
    broken = broken || number < -kLargestInteger || number > kLargestInteger;
    return broken ? 0 : number;
  }

  std::string take_text() {
    std::string text;
    for (std::uint64_t left = take(); left > 0 && !broken; --left)
      text += static_cast<char>(take());
    return text;
  }
};

// A move's numbers are stored as differences from the previous move's, because a search throws each
// dart near the last.
using Previous = std::array<Int, kMostMoveNumbers>;

// No move has so many numbers, so in a move's place this announces a RunResult.
constexpr std::uint64_t kRunResult = 8 * (kMostMoveNumbers + 1);

template <class MaybeConst>
auto texts_of(MaybeConst& result) {
  auto& reason = result.outcome.reason;
  return std::array{&reason.code, &reason.subject, &reason.text, &result.output, &result.error};
}

void put_run_result(std::string& out, const RunResult& result) {
  put(out, kRunResult);
  put(out, static_cast<int>(result.outcome.verdict));
  put(out, result.outcome.reason.numbers.size());
  for (const Int number : result.outcome.reason.numbers) put_signed(out, number);
  for (const std::string* text : texts_of(result)) {
    put(out, text->size());
    for (const unsigned char byte : *text) put(out, byte);
  }
}

// Only a failure can be claimed, and only with a code of the shape that reasons have.
RunResult take_run_result(Digits& body) {
  const std::uint64_t verdict = body.take();
  RunResult result{{static_cast<Verdict>(verdict)}};
  Note& reason = result.outcome.reason;
  for (std::uint64_t left = body.take(); left > 0 && !body.broken; --left) {
    reason.numbers.push_back(body.take_signed_after(0));
  }
  for (std::string* text : texts_of(result)) *text = body.take_text();
  const bool failure =
      verdict > static_cast<int>(Verdict::AC) && verdict < static_cast<int>(Verdict::CE);
  body.broken =
      body.broken || !failure || !body.rest.empty() || reason.code.find('.') == std::string::npos;
  return result;
}

std::string pack(Words words, const Saved& saved) {
  std::string body;
  put(body, saved.numbers.size());
  for (const Int number : saved.numbers) put_signed(body, number);
  Previous previous{};
  for (const Move& move : saved.moves) {
    const int word = index_of(move.word, words).value_or(-1) + 1;
    put(body, word + 8 * move.numbers.size());
    for (std::size_t place = 0; place < move.numbers.size(); ++place) {
      put_signed(body, move.numbers[place] - previous[place]);
      previous[place] = move.numbers[place];
    }
  }
  if (saved.run_result) put_run_result(body, *saved.run_result);
  return body;
}

Result<Saved> unpack(Words words, Digits body) {
  Saved saved;
  for (std::uint64_t left = body.take(); left > 0 && !body.broken; --left) {
    saved.numbers.push_back(body.take_signed_after(0));
  }
  Previous previous{};
  while (!body.rest.empty() && !body.broken) {
    const std::uint64_t head = body.take();
    if (head == kRunResult) {
      saved.run_result = take_run_result(body);
      break;
    }
    const std::uint64_t word = head % 8;
    const std::uint64_t count = head / 8;
    if (word > words.size() || count > kMostMoveNumbers) return Note("code.damaged");
    Move& move = saved.moves.emplace_back();
    if (word > 0) move.word = words[word - 1];
    for (std::size_t place = 0; place < count; ++place) {
      previous[place] = body.take_signed_after(previous[place]);
      move.numbers.push_back(previous[place]);
    }
  }
  if (body.broken) return Note("code.damaged");
  return saved;
}

}  // namespace

// FNV-1a.
std::string checksum(std::string_view text) {
  std::uint32_t hash = 2166136261;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619;
  std::string digits;
  for (; digits.size() < kChecksumLength; hash /= kAlphabet.size()) {
    digits += kAlphabet[hash % kAlphabet.size()];
  }
  return digits;
}

std::string encode(std::string_view puzzle, Words words, const Saved& saved) {
  const std::string body = pack(words, saved);
  std::string code(puzzle);
  code += '.' + std::to_string(kCodeVersion) + '.';
  put(code, body.size());
  code += body;
  return code + checksum(code);
}

Result<Saved> decode(std::string_view puzzle, Words words, std::string_view code) {
  if (std::ssize(code) > kLongestCode) return Note("code.tooLong", {kLongestCode});
  const std::string_view text = code;
  Reader reader(text);
  code = reader.token();

  const std::size_t first_dot = code.find('.');
  const std::string_view name = code.substr(0, first_dot);
  if (first_dot == std::string_view::npos) {
    return puzzle.starts_with(name) ? Note("code.cutShort") : Note("code.notACode").quoting(text);
  }
  const std::size_t second_dot = code.find('.', first_dot + 1);
  const auto version = parse_integer(code.substr(first_dot + 1, second_dot - first_dot - 1));
  if (name != puzzle) {
    return version ? Note("code.otherPuzzle").quoting(name) : Note("code.notACode").quoting(text);
  }
  if (!reader.at_end()) return Note("code.damaged");
  if (second_dot == std::string_view::npos) return Note("code.cutShort");
  if (version > kCodeVersion) return Note("code.newer", {*version, kCodeVersion});
  if (version != kCodeVersion) return Note("code.damaged");

  Digits digits{code.substr(second_dot + 1)};
  const std::uint64_t length = digits.take();
  if (digits.broken) return digits.rest.empty() ? Note("code.cutShort") : Note("code.damaged");
  if (length > kLongestCode) return Note("code.damaged");
  if (digits.rest.size() < length + kChecksumLength) return Note("code.cutShort");
  if (digits.rest.substr(length) != checksum(code.substr(0, code.size() - kChecksumLength))) {
    return Note("code.damaged");
  }
  return unpack(words, {digits.rest.substr(0, length)});
}

}  // namespace blindfold
