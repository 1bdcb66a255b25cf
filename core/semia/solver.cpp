#include "semia/solver.hpp"

#include "common/attributes.hpp"

namespace blindfold::semia {
namespace {

Note about_the_slots(const Strategy& strategy, const Codebook& codebook, Offset found,
                     int own_slot) {
  std::string names;
  for (const int index : codebook.friends_named_by(found)) append_item(names, friend_name(index));
  return Note(strategy.orients, {own_slot, quadrant_of(found, {0, 0}), -found.row, -found.column})
      .quoting(names);
}

}  // namespace

Working work_out(const Codebook& codebook, const Memory& memory) {
  Working working;
  working.missing = codebook.digits;
  working.oriented = codebook.marker == 0 || memory.searched == codebook.marker;
  if (!working.oriented) return working;
  const Offset found = codebook.marker == 0 ? Offset{} : memory.found;
  working.slots = codebook.slots_around(found);
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    const int slot = working.slots[place];
    if (slot >= codebook.digits || memory.window[place] == 0 || working.reading[slot] != 0)
      continue;
    working.reading[slot] = memory.window[place];
    --working.missing;
  }
  if (working.missing > 0) return working;
  working.value = codebook.value_of(working.reading);
  working.answer = codebook.unpack(found, working.value);
  return working;
}

Advice hint(const Grader& grader) {
  const Case& a_case = grader.the_case();
  if (a_case.excerpt) return {std::nullopt, Note("semia.step.noCodebook")};
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const Memory& memory = grader.memory();
  const Working working = work_out(*codebook, memory);

  if (!working.oriented && memory.searched != 0) {
    return {std::nullopt, Note("semia.step.lostFind", {memory.searched, codebook->marker})};
  }
  if (!working.oriented) {
    return {Move{"find", {codebook->marker}}, Note("semia.step.find", {codebook->marker})};
  }
  const int gets_left = kMostGets - grader.senses().gets();
  if (working.missing > gets_left) {
    return {std::nullopt, Note("semia.step.lostGets", {working.missing, gets_left})};
  }
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    const int slot = working.slots[place];
    if (slot >= codebook->digits || working.reading[slot] != 0) continue;
    const auto [down, right] = kWindow[place];
    return {Move{"get", {down, right}}, Note("semia.step.get", {down, right, slot})};
  }
  Move answer{"answer"};
  for (const int quadrant : quadrants_in(working.answer, a_case.friend_count())) {
    answer.numbers.push_back(quadrant);
  }
  return {std::move(answer), Note("semia.step.answer")};
}

std::vector<Advice> solve(const Case& a_case) {
  std::vector<Advice> script;
  if (a_case.excerpt) return script;
  const Strategy& strategy = *a_case.scheme.strategy;
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const auto remark = [&](Note note) { script.push_back({std::nullopt, std::move(note)}); };

  remark(Note(strategy.writes, {codebook->marker, codebook->base}));
  Grader grader(a_case);
  for (bool oriented = false; !grader.outcome();) {
    const Working working = work_out(*codebook, grader.memory());
    if (working.oriented && !oriented) {
      remark(about_the_slots(strategy, *codebook, grader.memory().found, working.slots[0]));
      oriented = true;
    }
    if (oriented && working.missing == 0 && codebook->digits > 0) {
      remark(Note("semia.step.decode", {codebook->base, working.value}));
    }
    script.push_back(hint(grader));
    static_cast<void>(grader.apply(*script.back().move));
  }
  return script;
}

}  // namespace blindfold::semia
