#pragma once

#include <string>

#include "semia/grader.hpp"

// From the numbers that Semia has read to the friends' quadrants, as a person does it. Nothing here
// looks at the board.
namespace blindfold::semia {

// Whether each number speaks for one or two friends by itself, so that a small key decodes it. If
// not, the numbers are the digits of one large value.
bool has_key(const Codebook& codebook);
// The slot that a friend's quadrant comes from, under a codebook that has a key.
int slot_of_friend(const Codebook& codebook, int index);
// "BC" for a slot that speaks for those friends, "#3" for the third digit, and empty for one not in
// use.
std::string label_of(const Codebook& codebook, int friends, int slot);

struct Sheet {
  std::vector<std::string> labels;  // Of the four slots.
  std::vector<int> slots;           // Of each cell of kWindow. Empty while they are unknown.
  std::vector<int> reading;         // The number read in each slot that is in use, or 0.
  int value = 0;                    // Of the digits, once all have been read.
  std::vector<int> quadrants;       // What the numbers say of each friend so far, or 0.
};

// For a case on a strategy's grid. `slots` are Semia's belief, right or not.
Sheet sheet_of(const Grader& grader, const std::optional<WindowSlots>& slots);
// As the solver has it.
Sheet solver_sheet(const Grader& grader);

// What each number of a slot means.
struct Key {
  struct Meaning {
    int number = 0;
    int first = 0;   // The first friend's quadrant.
    int second = 0;  // The second's, or 0 if the slot speaks for one.
  };
  std::string friends;
  int read = 0;  // The number that was read in that slot, or 0.
  std::vector<Meaning> meanings;
};

// Empty if the codebook has no key, or does not use that slot.
Key key_of(const Case& a_case, const Sheet& sheet, int slot);

}  // namespace blindfold::semia
