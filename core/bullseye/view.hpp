#pragma once

#include <span>
#include <vector>

#include "bullseye/puzzle.hpp"
#include "bullseye/suspects.hpp"
#include "bullseye/viewport.hpp"
#include "common/session.hpp"

// What a page draws, as plain values. All but a Rehearsal is worked out from the limits and the
// replies, so it cannot give the board away.
namespace blindfold::bullseye {

// Whether Play shades where the centre can be. The first level does, to show what a reply is worth.
bool is_shaded(const Session<Puzzle>& session);

// How Watch presents its round.
struct Showing {
  Note introduction;
  Subject subject = Subject::Wall;
};
Showing showing_of(const Session<Puzzle>& session);

int darts_left(const Grader& grader);

// For whatever a page sends: not a number is not on the wall.
bool is_on_wall(const Limits& limits, Vec point);

// Where the centre can still be.
struct Region {
  // Holds every possible centre, and may hold others: what misses leave need not be convex.
  Polygon outline;
  // Exactly the possible centres, each with its possible radii. Empty while they are too many.
  std::vector<Stack> centres;
  Box bounds;  // The integers between which every possible centre lies.
  Box box;     // For a camera, as in a Stage.
};

Region region_after(const Limits& limits, std::span<const Throw> throws);

// How a search stands after some of its darts. Both boxes are square and leave a margin.
struct Stage {
  // Log2 of the boards that agree with the replies: estimated while they are many, never rising,
  // and zero once the centre is hit.
  double bits = 0;
  // Around the centre's region.
  Box centre;
  // Around the last dart and its nearest neighbour.
  Box dart;
};

// One before the first dart and one after each, for anyone's darts.
std::vector<Stage> stages_of(const Limits& limits, std::span<const Throw> throws);

// A strategy's search on one case, a dart at a time, so that a page can spread it over frames.
class Rehearsal {
 public:
  Rehearsal(const Case& a_case, const Strategy& strategy);
  // Of somebody's own darts, which may stop short of a verdict.
  Rehearsal(const Case& a_case, std::vector<Throw> throws);

  // Throws one more dart. False once the round is over.
  bool advance();

  const Grader& grader() const { return grader_; }
  // As in a Stage: one before the first dart and one after each.
  const std::vector<double>& bits() const { return bits_; }
  // The centre's outline at the start, and each time that its area has halved.
  const std::vector<Polygon>& contours() const { return contours_; }

 private:
  std::vector<Throw> given_;
  Grader grader_;
  std::unique_ptr<Thrower> thrower_;  // Null if the darts are given.
  Suspects suspects_;
  std::vector<double> bits_;
  std::vector<Polygon> contours_;
};

// The legal board nearest to a dragged or resized one. The centre gives way to the radius.
Board nearest_legal(const Limits& limits, Vec centre, double radius);

}  // namespace blindfold::bullseye
