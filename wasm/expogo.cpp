#include "expogo/view.hpp"
#include "round.hpp"

using namespace blindfold::expogo;
using blindfold::Int;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using Table = blindfold::wasm::Table<Puzzle>;

namespace {

Point point_at(double x, double y) { return {static_cast<Int>(x), static_cast<Int>(y)}; }

// Thousands of points cross in one piece: x, y, x, y, …
std::vector<double> flattened(const std::vector<Point>& points) {
  std::vector<double> numbers;
  for (const auto [x, y] : points) {
    numbers.push_back(static_cast<double>(x));
    numbers.push_back(static_cast<double>(y));
  }
  return numbers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(expogo) {
  register_array<std::uint8_t>("Uint8Array");
  register_array<double>("Float64Array");
  register_array<Point>("Point[]");
  Record<Point>("Point").field<&Point::x>("x").field<&Point::y>("y");
  emscripten::value_array<std::array<Point, 4>>("Landings")
      .element(emscripten::index<0>())
      .element(emscripten::index<1>())
      .element(emscripten::index<2>())
      .element(emscripten::index<3>());
  Record<Diamond>("Diamond")
      .field<&Diamond::centre>("centre")
      .field<&Diamond::radius>("radius")
      .field<&Diamond::spacing>("spacing");
  Record<View>("View")
      .field<&View::target>("target")
      .field<&View::path>("path")
      .field<&View::next_length>("nextLength")
      .field<&View::landings>("landings")
      .field<&View::fewest>("fewest")
      .field<&View::reachable>("reachable")
      .field<&View::on_course>("onCourse")
      .field<&View::reach>("reach")
      .field<&View::settled>("settled");

  blindfold::wasm::bind_round<Puzzle>()
      .function(
          "view", +[](Table& t) { return view_of(*t.round); })
      .function(
          "level", +[](Table& t) { return level_of(t.the_case()); })
      .function(
          "shortestPath", +[](Table& t) { return shortest_path(t.the_case()); })
      .function(
          "output", +[](Table& t) { return *solve_input(Puzzle::print(t.the_case()), "greedy"); })
      .function(
          "radii", +[](Table&) { return diamond_radii(); })
      .function(
          "reachableIn",
          +[](Table& t, double left, double bottom, double right, double top) {
            const Window window{point_at(left, bottom), point_at(right, top)};
            return flattened(points_in(view_of(*t.round).reach, window));
          })
      .function(
          "fewestJumpsIn",
          +[](Table&, double left, double bottom, double right, double top) {
            return fewest_jumps_in({point_at(left, bottom), point_at(right, top)});
          })
      .function(
          "moveTarget",
          +[](Table& t, double x, double y) { t.open(nearest_case(point_at(x, y))); });
}
