#include "semia/solver.hpp"

#include <utility>

#include "semia/sheet.hpp"

namespace blindfold::semia {
namespace {

Note about_the_slots(const Strategy& strategy, const Codebook& codebook, Offset found) {
  return Note(strategy.orients, {quadrant_of(found, {0, 0}), -found.row, -found.column})
      .quoting(codebook.friends_named_by(found));
}

}  // namespace

std::optional<WindowSlots> slots_known(const Codebook& codebook, const Memory& memory) {
  if (codebook.marker == 0) return codebook.slots_around({});
  if (memory.searched != codebook.marker) return std::nullopt;
  return codebook.slots_around(memory.found);
}

Working work_out(const Codebook& codebook, const Memory& memory, const WindowSlots& slots) {
  Working working{.missing = codebook.digits};
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    const int slot = slots[place];
    if (slot >= codebook.digits || memory.window[place] == 0 || working.reading[slot] != 0)
      continue;
    working.reading[slot] = memory.window[place];
    --working.missing;
  }
  if (working.missing > 0) return working;
  working.value = codebook.value_of(working.reading);
  working.answer = codebook.unpack(codebook.marker == 0 ? Offset{} : memory.found, working.value);
  return working;
}

Advice hint(const Grader& grader) {
  const Case& a_case = grader.the_case();
  if (a_case.excerpt) return {std::nullopt, Note("semia.step.noCodebook")};
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const Memory& memory = grader.memory();
  const std::optional<WindowSlots> slots = slots_known(*codebook, memory);
  if (!slots && memory.searched != 0) {
    return {std::nullopt, Note("semia.step.lostFind", {memory.searched, codebook->marker})};
  }
  if (!slots)
    return {Move{"find", {codebook->marker}}, Note("semia.step.find", {codebook->marker})};

  const Working working = work_out(*codebook, memory, *slots);
  const int gets_left = kMostGets - grader.senses().gets();
  if (working.missing > gets_left) {
    return {std::nullopt, Note("semia.step.lostGets", {working.missing, gets_left})};
  }
  for (int place = 0; place < std::ssize(kWindow); ++place) {
    const int slot = (*slots)[place];
    if (slot >= codebook->digits || working.reading[slot] != 0) continue;
    return {Move{"get", {kWindow[place].row, kWindow[place].column}},
            Note(codebook->has_slots() ? "semia.step.get" : "semia.step.getAny")
                .quoting(label_of(*codebook, a_case.friend_count(), slot))};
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

  // Where the marker says it all, there are no digits or slots to speak of.
  const bool digits = codebook->digits > 0;
  remark(Note(digits ? strategy.writes : "semia.step.writeMarker",
              {codebook->marker, codebook->base}));
  Grader grader(a_case);
  for (bool oriented = !codebook->has_slots(); !grader.outcome();) {
    const std::optional<WindowSlots> slots = slots_known(*codebook, grader.memory());
    if (slots && !std::exchange(oriented, true)) {
      remark(about_the_slots(strategy, *codebook, grader.memory().found));
    }
    if (const Working working = slots ? work_out(*codebook, grader.memory(), *slots) : Working{};
        slots && digits && working.missing == 0) {
      remark(Note(has_key(*codebook) ? "semia.step.lookUp" : "semia.step.decode",
                  {codebook->base, working.value}));
    }
    script.push_back(hint(grader));
    static_cast<void>(grader.apply(*script.back().move));
  }
  return script;
}

}  // namespace blindfold::semia
