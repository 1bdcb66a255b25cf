#pragma once

#include "common/session.hpp"
#include "semia/puzzle.hpp"

// What the page draws.
namespace blindfold::semia {

struct Neighbour {
  Offset offset;
  int number = 0;  // 0 until she has read it.
};

// All that Semia knows: the codebook, and the replies to her own calls.
struct View {
  int friends = 0;
  std::string_view codebook;  // A Note's code. Empty if there is none to read.
  bool by_hand = true;
  int numbers = 0;
  int fewest_numbers = 0;  // The range that the strategy allows.
  int most_numbers = 0;
  int marker = 0;
  int marker_slot = kMarkerSlot;  // What a layer of slots holds on a marker's cell.
  int base = 0;
  int digits = 0;
  int capacity = 0;
  int values = 0;
  bool fits = true;   // Whether the digits can hold every value.
  bool sound = true;  // Whether no board can break it.
  int most_finds = kMostFinds;
  int most_gets = kMostGets;
  int finds_left = 0;
  int gets_left = 0;
  int searched = 0;
  Offset found;
  std::vector<Neighbour> window;
  std::vector<int> answer;  // 0 for what is no quadrant.
};
View view_of(const Grader& grader);

// How far the round on show has got.
enum class Stage { kHiding, kWritten, kFound, kOriented, kRead, kDecoded, kAnswered };

constexpr std::array<std::string_view, 7> names_of(Stage /*any*/) {
  return {"hiding", "written", "found", "oriented", "read", "decoded", "answered"};
}

Stage stage_of(const Session<Puzzle>& session);

// Each move up to the cursor with its reply, as a contestant would log them.
std::vector<std::string> calls_of(const Round<Puzzle>& round);

// What only the spirit and the grader see. Play asks for it after the verdict, never before.
struct Truth {
  Cell start;
  Friends friends;
  std::vector<int> quadrants;
  Layer numbers;
  std::vector<Cell> ties;  // The cells that her Find could have given.
};
Truth truth_of(const Grader& grader);

// The arithmetic from numbers to quadrants.
struct Sheet {
  std::vector<int> slots;  // Of each neighbour in View::window, once the solver knows them.
  std::vector<int> reading;
  int value = 0;
  // For each friend, or 0 where the sheet does not say. Empty until every slot has a digit.
  std::vector<int> quadrants;
};
// The solver's, from what it has been told so far.
Sheet solver_sheet(const Grader& grader);
// A player's, from the numbers that she put in the slots, rightly or not.
Sheet player_sheet(const Case& a_case, const Reading& reading);

}  // namespace blindfold::semia
