#pragma once

#include <atomic>
#include <cstdint>

// The memory that the judge shares with the harness, which is linked with a submission. The harness
// grades nothing. It looks up replies that the judge has prepared, and records what the submission
// does for the judge to replay before the referee.
namespace blindfold::semia::shared {

inline constexpr int kDescriptor = 3;
inline constexpr int kFriends = 9;
inline constexpr int kSide = 200;
inline constexpr int kStarts = 100 * 100;
inline constexpr int kNumbers = 24;
inline constexpr int kTies = 72;
// Longer answers are cut to this, and a start that makes more calls is ended. Both are far wrong.
inline constexpr int kLongestAnswer = 64;
inline constexpr int kMostCalls = 8;

struct Pair {
  std::int16_t first;
  std::int16_t second;
};

// Run 1.
struct Spirit {
  Pair friends[kFriends];
  std::int64_t seconds_ahead;  // Of the real time, by `time`.

  enum Result : int { kNone, kReturned, kCalledSemia };
  int result;
  int rows;
  int lengths[kSide];
  int numbers[kSide][kSide];
};

// The events of run 2, each followed by its numbers.
enum Event : int {
  kFind,    // the number
  kGet,     // down, right
  kAnswer,  // the length, then as much of the answer as is kept
  kEnd,     // the status as `wait` gives it, microseconds, kilobytes
};
inline constexpr int kLongestStart = 3 * (kMostCalls + 1) + 2 + kLongestAnswer + 4;

// How far run 2 has got. It is one word, so that a process can be killed at any moment.
struct alignas(8) Position {
  std::uint16_t start;
  std::uint16_t tie;
  std::uint32_t length;  // Of the events that are complete.
};

// Run 2.
struct Semia {
  struct Ties {
    int first;  // In `offsets`.
    int count;
  };

  // From the judge.
  std::int64_t microseconds_left;
  std::int64_t seconds_ahead;  // On the first start, and one more on each later one.
  std::atomic<bool> stop;
  int starts;
  bool prepared[kNumbers + 1];

  // From the harness.
  std::atomic<Position> position;
  int unprepared;  // A number that it was asked to Find, and cannot until the judge prepares it.
  int length;      // With the events of the start in progress.
  int ties;        // Of that start's Find.

  std::uint8_t windows[kStarts][3][3];
  Ties nearest[kNumbers + 1][kStarts];
  int events[1 << 19];
  Pair offsets[kNumbers * kStarts * kTies];  // Only the pages in use ever exist.
};

}  // namespace blindfold::semia::shared
