#include "bullseye/puzzle.hpp"
#include "bullseye/review.hpp"
#include "bullseye/view.hpp"
#include "session.hpp"

using namespace blindfold::bullseye;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using Session = blindfold::Session<Puzzle>;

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
  blindfold::wasm::bind_values_of<Reply>("replies");
  blindfold::wasm::bind_values_of<Subject>("subjects");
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
      .field<&Stage::centre>("centre")
      .field<&Stage::dart>("dart");
  Record<Showing>("Showing")
      .field<&Showing::introduction>("introduction")
      .field<&Showing::subject>("subject");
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

  blindfold::wasm::bind_session<Puzzle>()
      // What the player may know.
      .function(
          "revealedBoard", +[](Session& s) { return s.grader().revealed_board(); })
      .function(
          "limits", +[](Session& s) { return s.grader().limits(); })
      .function(
          "darts", +[](Session& s) { return flat(s.grader().throws()); })
      .function(
          "dartsLeft", +[](Session& s) { return darts_left(s.grader()); })
      .function(
          "isOnWall", +[](Session& s, Vec point) { return is_on_wall(s.grader().limits(), point); })
      .function(
          "region",
          +[](Session& s) { return flat(region_after(s.grader().limits(), s.grader().throws())); })
      .function(
          "stages",
          +[](Session& s) {
            auto whole = s.round();
            whole.seek(whole.length());
            return stages_of(s.grader().limits(), whole.grader().throws());
          })
      .function(
          "visiblePart",
          +[](Session&, const Corners& corners, const Viewport& viewport) {
            return flat(visible_part(polygon_from(corners), viewport));
          })
      .function("isShaded", is_shaded)
      .function(
          "shade", +[](Session& s, bool shaded) { s.set_notes({shaded}); })
      .function("showing", showing_of)
      // What gives the board away.
      .function(
          "board", +[](Session& s) { return s.the_case().board; })
      .function(
          "visibleBoard",
          +[](Session& s, const Viewport& viewport) {
            return flat(visible_board(s.the_case().board, viewport));
          })
      .function(
          "visibleLattice",
          +[](Session& s, const Viewport& viewport) {
            return visible_lattice(s.the_case(), viewport);
          })
      .function(
          "nearest",
          +[](Session& s) { return nearest_to_centre(s.the_case().board, s.grader().throws()); })
      .function(
          "grazing",
          +[](Session& s) { return grazing_the_rim(s.the_case().board, s.grader().throws()); })
      .function(
          "rehearse",
          +[](Session& s, const std::string& strategy) {
            return Rehearsal(s.the_case(), **blindfold::strategy_named<Puzzle>(strategy));
          },
          emscripten::return_value_policy::take_ownership())
      .function(
          "rehearseOwn",
          +[](Session& s) {
            const bool played = s.display().mode == blindfold::Mode::Play;
            const auto round = played ? s.round() : s.recorded().value_or(s.round());
            return Rehearsal(s.the_case(), round.grader().throws());
          },
          emscripten::return_value_policy::take_ownership())
      .function(
          "moveBoard", +[](Session& s, Vec centre, double radius) {
            const Limits limits = s.the_case().limits;
            s.edit(Case{limits, nearest_legal(limits, centre, radius)});
          });
}
