#include "bullseye/puzzle.hpp"
#include "bullseye/review.hpp"
#include "bullseye/view.hpp"
#include "round.hpp"

using namespace blindfold::bullseye;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using Table = blindfold::wasm::Table<Puzzle>;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Corners);

// Long lists cross as one Float64Array: x and y of a point, and x, y and the Reply of a dart.
using Flat = std::vector<double>;

Flat flat(const Polygon& polygon) {
  Flat numbers;
  for (const auto [x, y] : polygon) numbers.insert(numbers.end(), {x, y});
  return numbers;
}

Flat flat(const std::vector<Throw>& throws) {
  Flat numbers;
  for (const auto& [dart, reply] : throws) {
    numbers.insert(numbers.end(), {double(dart.x), double(dart.y), double(reply)});
  }
  return numbers;
}

struct FlatRegion {
  Flat outline;
  Flat centres;
  Box bounds;
  Box box;
};

FlatRegion flat(const Region& region) {
  Polygon centres;
  for (const Stack& stack : region.centres) centres.push_back(vec_of(stack.centre));
  return {flat(region.outline), flat(centres), region.bounds, region.box};
}

Polygon polygon_from(const Corners& corners) {
  const Flat numbers = emscripten::convertJSArrayToNumberVector<double>(corners);
  Polygon polygon;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    polygon.push_back({numbers[at], numbers[at + 1]});
  }
  return polygon;
}

void bind_values() {
  register_array<std::uint8_t>("Uint8Array");
  register_array<double>("Float64Array");
  register_array<Flat>("Float64Array[]");
  register_array<Stage>("Stage[]");
  register_array<Clue>("Clue[]");
  emscripten::register_type<Corners>("Float64Array");
  emscripten::value_object<Vec>("Vec").field("x", &Vec::x).field("y", &Vec::y);
  emscripten::value_object<Viewport>("Viewport")
      .field("centre", &Viewport::centre)
      .field("reach", &Viewport::reach);
  Record<Point>("Point").field<&Point::x>("x").field<&Point::y>("y");
  Record<Box>("Box").field<&Box::low>("low").field<&Box::high>("high");
  Record<Board>("Board").field<&Board::centre>("centre").field<&Board::radius>("radius");
  emscripten::register_optional<Board>();
  Record<Limits>("Limits")
      .field<&Limits::least_radius>("leastRadius")
      .field<&Limits::most_radius>("mostRadius")
      .field<&Limits::wall>("wall");
  Record<FlatRegion>("Region")
      .field<&FlatRegion::outline>("outline")
      .field<&FlatRegion::centres>("centres")
      .field<&FlatRegion::bounds>("bounds")
      .field<&FlatRegion::box>("box");
  Record<Stage>("Stage")
      .field<&Stage::bits>("bits")
      .field<&Stage::region>("region")
      .field<&Stage::probe>("probe");
  Record<Lattice>("Lattice")
      .field<&Lattice::first>("first")
      .field<&Lattice::columns>("columns")
      .field<&Lattice::replies>("replies");
  Record<Clue>("Clue")
      .field<&Clue::number>("number")
      .field<&Clue::offset>("offset")
      .field<&Clue::excess>("excess");
}

}  // namespace

EMSCRIPTEN_BINDINGS(bullseye) {
  bind_values();

  emscripten::class_<Rehearsal>("Rehearsal")
      .function("advance", &Rehearsal::advance)
      .function(
          "darts", +[](Rehearsal& r) { return flat(r.grader().throws()); })
      .function(
          "bits", +[](Rehearsal& r) { return r.bits(); })
      .function(
          "contours", +[](Rehearsal& r) {
            std::vector<Flat> contours;
            for (const Polygon& contour : r.contours()) contours.push_back(flat(contour));
            return contours;
          });

  blindfold::wasm::bind_round<Puzzle>()
      // What the player may know.
      .function(
          "revealedBoard", +[](Table& t) { return t.grader().revealed_board(); })
      .function(
          "level", +[](Table& t) { return level_of(t.grader().limits()); })
      .function(
          "limits", +[](Table& t) { return t.grader().limits(); })
      .function(
          "darts", +[](Table& t) { return flat(t.grader().throws()); })
      .function(
          "dartsLeft", +[](Table& t) { return darts_left(t.grader()); })
      .function(
          "isOnWall", +[](Table& t, Vec point) { return is_on_wall(t.grader().limits(), point); })
      .function(
          "region",
          +[](Table& t) { return flat(region_after(t.grader().limits(), t.grader().throws())); })
      .function(
          "stages",
          +[](Table& t) {
            auto whole = *t.round;
            whole.seek(whole.length());
            return stages_of(t.grader().limits(), whole.grader().throws());
          })
      .function(
          "visiblePart",
          +[](Table&, const Corners& corners, const Viewport& viewport) {
            return flat(visible_part(polygon_from(corners), viewport));
          })
      // What gives the board away.
      .function(
          "board", +[](Table& t) { return t.the_case().board; })
      .function(
          "visibleBoard",
          +[](Table& t, const Viewport& viewport) {
            return flat(visible_board(t.the_case().board, viewport));
          })
      .function(
          "visibleLattice",
          +[](Table& t, const Viewport& viewport) {
            return visible_lattice(t.the_case(), viewport);
          })
      .function(
          "nearest",
          +[](Table& t) { return nearest_to_centre(t.the_case().board, t.grader().throws()); })
      .function(
          "grazing",
          +[](Table& t) { return grazing_the_rim(t.the_case().board, t.grader().throws()); })
      .function(
          "rehearse",
          +[](Table& t, const std::string& strategy) { return Rehearsal(t.the_case(), strategy); })
      .function(
          "rehearsePlayed",
          +[](Table& t) { return Rehearsal(t.the_case(), kStrategies[0], t.grader().throws()); })
      .function(
          "moveBoard", +[](Table& t, Vec centre, double radius) {
            const Limits limits = t.the_case().limits;
            t.open(Case{limits, nearest_legal(limits, centre, radius)});
          });
}
