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
  bool recorded = false;  // Whether it is somebody's own grid, whole.
  int program_finds = 0;  // On somebody's own grid, the number that their program looks for.
  int marker_slot = kMarkerSlot;  // What a layer of slots holds on a marker's cell.
  int base = 0;
  int digits = 0;
  bool tiled = false;  // Whether cells take turns.
  int capacity = 0;
  int values = 0;
  bool fits = true;   // Whether the digits can hold every value.
  bool sound = true;  // Whether no board can break it.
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

}  // namespace blindfold::semia
