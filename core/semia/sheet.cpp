#include "semia/sheet.hpp"

#include <algorithm>

#include "semia/solver.hpp"

namespace blindfold::semia {
namespace {

// Two friends' quadrants take this many numbers.
constexpr int kPair = 16;

// The answer, if that slot holds that number and the others their least.
Answer meaning_of(const Codebook& codebook, int slot, int number) {
  Reading reading{1, 1, 1, 1};
  reading[slot] = number;
  return codebook.unpack({}, codebook.value_of(reading));
}

}  // namespace

bool has_key(const Codebook& codebook) {
  return codebook.digits <= 1 || (codebook.base == kPair && codebook.fits());
}

int slot_of_friend(const Codebook& codebook, int index) {
  return (index - codebook.friends_by_find()) / 2;
}

std::string label_of(const Codebook& codebook, int friends, int slot) {
  std::string label;
  if (slot >= codebook.digits) return label;
  if (!has_key(codebook)) return {'#', static_cast<char>('1' + slot)};
  for (int index = codebook.friends_by_find(); index < friends; ++index) {
    if (slot_of_friend(codebook, index) == slot) label += friend_name(index);
  }
  return label;
}

Sheet sheet_of(const Grader& grader, const std::optional<WindowSlots>& slots) {
  const int friends = grader.the_case().friend_count();
  const auto codebook = codebook_for(grader.the_case().scheme, friends);
  Sheet sheet{.reading = std::vector<int>(codebook->digits),
              .quadrants = std::vector<int>(friends)};
  for (int slot = 0; slot < kMostGets; ++slot)
    sheet.labels.push_back(label_of(*codebook, friends, slot));
  if (!slots) return sheet;

  for (const int slot : *slots) sheet.slots.push_back(slot);
  const Working working = work_out(*codebook, grader.memory(), *slots);
  std::copy_n(working.reading.begin(), codebook->digits, sheet.reading.begin());
  sheet.value = working.value;
  for (int index = codebook->friends_by_find(); index < friends; ++index) {
    const int slot = slot_of_friend(*codebook, index);
    if (working.missing == 0) {
      sheet.quadrants[index] = quadrant_in(working.answer, index);
    } else if (has_key(*codebook) && working.reading[slot] != 0) {
      sheet.quadrants[index] =
          quadrant_in(meaning_of(*codebook, slot, working.reading[slot]), index);
    }
  }
  return sheet;
}

Sheet solver_sheet(const Grader& grader) {
  const Case& a_case = grader.the_case();
  if (a_case.excerpt) return {};
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const Memory& memory = grader.memory();
  const std::optional<WindowSlots> slots = slots_known(*codebook, memory);
  Sheet sheet = sheet_of(grader, slots);
  if (slots && codebook->friends_by_find() > 0) sheet.quadrants[0] = quadrant_of(memory.found, {});
  return sheet;
}

Key key_of(const Case& a_case, const Sheet& sheet, int slot) {
  if (slot < 0 || slot >= std::ssize(sheet.reading)) return {};
  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  if (!has_key(*codebook)) return {};
  Key key{sheet.labels[slot], sheet.reading[slot]};
  const int first = codebook->friends_by_find() + 2 * slot;
  const bool pair = key.friends.size() == 2;
  for (int number = 1; number <= (pair ? kPair : 4); ++number) {
    const Answer answer = meaning_of(*codebook, slot, number);
    key.meanings.push_back(
        {number, quadrant_in(answer, first), pair ? quadrant_in(answer, first + 1) : 0});
  }
  return key;
}

}  // namespace blindfold::semia
