#include "semia/format.hpp"

#include "common/text.hpp"

namespace blindfold::semia {
namespace {

Cell read_start(Reader& reader) {
  return {read_int(reader, "semia.startRow", kFirstStart, kLastStart),
          read_int(reader, "semia.startColumn", kFirstStart, kLastStart)};
}

Cell read_cell(Reader& reader) {
  return {read_int(reader, "semia.friendRow", 0, kLastLine),
          read_int(reader, "semia.friendColumn", 0, kLastLine)};
}

void read_friend(Reader& reader, Case& a_case) {
  const Cell hider = read_cell(reader);
  if (rules_out(hider, a_case.start)) {
    reader.fail(Note("semia.illegalStart", {reader.line(), hider.row, hider.column,
                                            a_case.start.row, a_case.start.column}));
  }
  a_case.friends.push_back(hider);
}

void choose_scheme(Reader& reader, Case& a_case, const Options& options) {
  const Result<Scheme> scheme = scheme_for(options, a_case.friend_count());
  if (scheme) {
    a_case.scheme = *scheme;
  } else {
    reader.fail(scheme.error());
  }
}

// In a share code, 0 stands for an excerpt and the strategies count from 1.
constexpr int kExcerpt = 0;
constexpr int kMostEntries = 100;

}  // namespace

Case read_case(Reader& reader, const Options& options) {
  const Result<int> wanted = friend_count(options);
  if (!wanted) {
    reader.fail(wanted.error());
    return {};
  }
  Case a_case;
  a_case.start = read_start(reader);
  while (a_case.friend_count() < kMostFriends) {
    if (a_case.friend_count() == *wanted && reader.at_end()) break;
    read_friend(reader, a_case);
  }
  choose_scheme(reader, a_case, options);
  return a_case;
}

std::string print_case(const Case& a_case) {
  std::string text = line_of({a_case.start.row, a_case.start.column});
  for (const Cell hider : a_case.friends) text += line_of({hider.row, hider.column});
  return text;
}

Handover read_handover(Reader& reader) {
  Layer numbers(kSide * kSide);
  for (auto& number : numbers) number = read_int(reader, "semia.cellNumber", 1, kMostNumbers);
  return {Grid(std::move(numbers)), read_start(reader)};
}

std::string print_handover(const Grid& grid, Cell start) {
  std::string text;
  for (int row = 0; row < kSide; ++row) {
    const auto first = grid.numbers().begin() + index_of({row, 0});
    text += join(std::vector<Int>(first, first + kSide)) + '\n';
  }
  return text + line_of({start.row, start.column});
}

std::string print_answer(Answer answer, int friends) {
  const std::vector<int> quadrants = quadrants_in(answer, friends);
  return join(std::vector<Int>(quadrants.begin(), quadrants.end())) + '\n';
}

std::vector<Int> save_case(const Case& a_case) {
  std::vector<Int> numbers;
  const auto put = [&](std::initializer_list<int> values) {
    for (const int value : values) numbers.push_back(value);
  };
  put({a_case.start.row, a_case.start.column, a_case.tie, a_case.friend_count()});
  for (const Cell hider : a_case.friends) put({hider.row, hider.column});
  if (!a_case.excerpt) {
    put({static_cast<int>(a_case.scheme.strategy - kStrategies.data()) + 1, a_case.scheme.numbers});
    return numbers;
  }
  put({kExcerpt, a_case.excerpt->searched, static_cast<int>(a_case.excerpt->entries.size())});
  for (const auto& [cell, number] : a_case.excerpt->entries) put({cell.row, cell.column, number});
  return numbers;
}

Case load_case(Reader& reader) {
  Case a_case;
  a_case.start = read_start(reader);
  a_case.tie = read_int(reader, {}, 0, kLargestTie);
  for (int left = read_int(reader, {}, 1, kMostFriends); left > 0; --left) {
    read_friend(reader, a_case);
  }
  const int kind = read_int(reader, {}, kExcerpt, kStrategies.size());
  if (kind != kExcerpt) {
    const int numbers = read_int(reader, {}, kFewestNumbers, kMostNumbers);
    choose_scheme(reader, a_case, {std::string(kStrategies[kind - 1].name), 0, numbers});
    return a_case;
  }
  Excerpt excerpt{read_int(reader, {}, 0, kMostNumbers)};
  for (int left = read_int(reader, {}, 0, kMostEntries); left > 0; --left) {
    excerpt.entries.push_back({read_cell(reader), read_int(reader, {}, 1, kMostNumbers)});
  }
  a_case.excerpt = std::move(excerpt);
  return a_case;
}

}  // namespace blindfold::semia
