#include "semia/debrief.hpp"

#include <algorithm>

namespace blindfold::semia {
namespace {

WindowSlots true_slots(const Codebook& codebook, const Case& a_case) {
  const Layer layout = codebook.lay_out(a_case.friends);
  WindowSlots slots{};
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    slots[place] = layout[index_of(a_case.start + kWindow[place])];
  }
  return slots;
}

// Whether more Gets were spent than there are slots that they read.
bool read_twice(const Grader& grader, const WindowSlots& slots) {
  std::array<bool, kMostGets> read{};
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    if (grader.memory().window[place] != 0) read[slots[place]] = true;
  }
  return std::ranges::count(read, true) < grader.senses().gets();
}

// The earliest thing that went wrong on the way to that friend's quadrant.
Debrief slip_on(int index, int truth, const Grader& grader, const Notes& notes) {
  const Case& a_case = grader.the_case();
  const Memory& memory = grader.memory();
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const auto slip = [&](std::string_view code, Int number = 0) {
    return Debrief{Note(code, {memory.answer[index], truth, number, codebook->marker})
                       .quoting(friend_name(index))};
  };
  if (codebook->marker != 0 && memory.searched != codebook->marker) {
    return slip(memory.searched == 0 ? "semia.slip.noFind" : "semia.slip.otherFind",
                memory.searched);
  }
  if (index < codebook->friends_by_find()) return slip("semia.slip.arrow");

  const WindowSlots right = true_slots(*codebook, a_case);
  const WindowSlots laid = slots_by_tile(*codebook, notes).value_or(right);
  if (laid != right) {
    constexpr std::array kOff{"", "semia.slip.column", "semia.slip.row", "semia.slip.both"};
    return {
        Note(kOff[laid[0] ^ right[0]]), {laid.begin(), laid.end()}, {right.begin(), right.end()}};
  }
  const Sheet sheet = sheet_of(grader, right);
  if (sheet.quadrants[index] == 0) {
    return slip(read_twice(grader, right) ? "semia.slip.twice" : "semia.slip.unread");
  }
  if (sheet.quadrants[index] != truth) return slip("semia.slip.overflow", a_case.scheme.numbers);
  if (!has_key(*codebook)) return slip("semia.slip.digits");
  return slip("semia.slip.key", sheet.reading[slot_of_friend(*codebook, index)]);
}

}  // namespace

Debrief debrief_of(const Session<Puzzle>& session) {
  const Grader& grader = session.grader();
  const Case& a_case = grader.the_case();
  const Outcome outcome = *session.outcome();
  const int rung = session.shown().rung();
  if (outcome.verdict == Verdict::AC) {
    return {rung >= 0 && session.notes().guided ? Note(kLadder[rung].learned) : outcome.reason};
  }
  // A rule that was broken needs no diagnosis, and a program's round allows none.
  if (outcome.reason.code != "semia.wrongQuadrant" || a_case.excerpt ||
      session.round().run_result())
    return {outcome.reason};
  const std::vector<Int>& numbers = outcome.reason.numbers;
  return slip_on(static_cast<int>(numbers[0]), static_cast<int>(numbers[2]), grader,
                 session.notes());
}

}  // namespace blindfold::semia
