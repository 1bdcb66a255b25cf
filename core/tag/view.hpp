#pragma once

#include <span>
#include <string>

#include "common/session.hpp"
#include "tag/puzzle.hpp"
#include "tag/spiral.hpp"

// What the page draws.
namespace blindfold::tag {

// The parts that no turn changes.
struct Ground {
  int size = 0;
  int turns = 0;
  std::vector<std::uint8_t> trees;  // 1 for a tree, by place_of.
  std::vector<Cell> spiral;         // Its two ends and the corners between, from the centre.
};

Ground ground_of(const Case& a_case);

// How the case turns out when the seeker follows the spiral.
struct Forecast {
  std::vector<Cell> route;              // Where she stands at the start, and after each turn.
  std::vector<std::uint8_t> caught_in;  // The turn for each runner, or 0 if it gets away.
  int caught = 0;
};

Forecast forecast_of(const Case& a_case);

// How far the latest turn has got. Before the first turn they all show the start.
enum class Phase { Before, RunnersMoved, SeekerStepped, Looked };

constexpr std::array<std::string_view, 4> names_of(Phase /*any*/) {
  return {"before", "runnersMoved", "seekerStepped", "looked"};
}

// The bits of RunnerView::marks.
enum Mark {
  kClose = 1,  // Close enough to move in this turn.
  // From RunnersMoved on.
  kMoved = 2,
  kTurnedRound = 4,
  kBlocked = 8,
  // In Looked. A runner who is caught is shown in this one phase, and then no more.
  kCaught = 16,
  kHidden = 32,
  kCloseNext = 64,  // Close enough to move in the next turn.
};

// Nothing but ints, so that ten thousand of them cross to the page as one Int32Array.
struct RunnerView {
  int runner = 0;  // From 0, in input order.
  Pose pose;
  int marks = 0;
};
static_assert(sizeof(RunnerView) == 5 * sizeof(int));

struct View {
  int turn = 0;
  int score = 0;  // It grows in Looked.
  int score_to_match = 0;
  Phase phase = Phase::Looked;
  bool forfeited = false;

  Pose seeker;
  Cell bound_for;                // Where her next step takes her.
  std::vector<Cell> trail;       // Where she has stood, from the centre to here.
  std::vector<Cell> alarm_zone;  // Around where she stands in this phase.
  std::vector<Cell> sight;       // From SeekerStepped on.
  std::vector<RunnerView> runners;
};

View view_of(const Grader& grader, Phase phase = Phase::Looked);

// Where the session stands. A move that faces off the grid ends the round without a turn.
View view_of(const Session<Puzzle>& session);

// A move that the player may make, and what the seeker would then see. It does not say who would
// be there: working that out is the game.
struct Choice {
  Direction facing = Direction::Up;
  std::vector<Cell> sight;
};

// Empty after the verdict.
std::vector<Choice> choices_of(const Grader& grader);

// A line of the score table.
struct TableRow {
  int turn = 0;
  Pose seeker;  // After her step.
  int moved = 0;
  int caught = 0;
  int hidden = 0;
  int points = 0;
  int score = 0;
};

// Of a grader's turns, or of spiral_turns.
std::vector<TableRow> score_table(std::span<const Turn> turns);

// Of the whole round, wherever its cursor is.
std::vector<TableRow> score_table(Round<Puzzle> round);

// A heading and one line a turn, with tabs between, to diff against a program's own trace.
std::string print(std::span<const TableRow> table);

}  // namespace blindfold::tag
