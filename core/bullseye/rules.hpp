#pragma once

#include <array>
#include <string_view>

#include "common/note.hpp"

namespace blindfold::bullseye {

// The contest's wall, and the largest. A squared distance across it just fits an Int.
inline constexpr Int kContestWall = 1'000'000'000;
inline constexpr int kMostDarts = 300;

struct Point {
  Int x = 0;
  Int y = 0;

  auto operator<=>(const Point&) const = default;
};

// All that the player is told.
struct Limits {
  Int least_radius = 1;     // A
  Int most_radius = 1;      // B
  Int wall = kContestWall;  // The wall spans -wall..wall on both axes.

  bool operator==(const Limits&) const = default;
};

struct Board {
  Point centre;
  Int radius = 1;

  bool operator==(const Board&) const = default;
};

struct Case {
  Limits limits;
  Board board;

  bool operator==(const Case&) const = default;
};

enum class Reply { Miss, Hit, Center, Wrong };

// As the contest's judge spells them, in the order of Reply.
inline constexpr std::array<std::string_view, 4> kReplies{"MISS", "HIT", "CENTER", "WRONG"};

constexpr auto names_of(Reply /*any*/) { return kReplies; }

constexpr std::string_view name_of(Reply reply) { return kReplies[static_cast<int>(reply)]; }

struct Throw {
  Point dart;
  Reply reply = Reply::Miss;

  bool operator==(const Throw&) const = default;
};

constexpr Int squared(Int length) { return length * length; }

constexpr Int squared_distance(Point from, Point to) {
  return squared(to.x - from.x) + squared(to.y - from.y);
}

// Whether neither coordinate is further than `reach` from zero.
constexpr bool within(Point point, Int reach) {
  return -reach <= point.x && point.x <= reach && -reach <= point.y && point.y <= reach;
}

// The rim belongs to the board.
constexpr bool covers(const Board& board, Point point) {
  return squared_distance(board.centre, point) <= squared(board.radius);
}

constexpr bool is_legal(const Limits& limits, const Board& board) {
  return limits.least_radius <= board.radius && board.radius <= limits.most_radius &&
         within(board.centre, limits.wall - board.radius);
}

constexpr Reply reply_to(const Case& a_case, Point dart) {
  if (!within(dart, a_case.limits.wall)) return Reply::Wrong;
  if (dart == a_case.board.centre) return Reply::Center;
  return covers(a_case.board, dart) ? Reply::Hit : Reply::Miss;
}

}  // namespace blindfold::bullseye
