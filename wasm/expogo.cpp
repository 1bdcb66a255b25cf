#include "expogo/view.hpp"
#include "session.hpp"

using namespace blindfold::expogo;
using blindfold::Int;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using blindfold::wasm::register_enum;
using Session = blindfold::Session<Puzzle>;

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
  register_enum<Course>();
  blindfold::wasm::bind_values_of<Direction>("directions");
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
      .field<&View::jumps>("jumps")
      .field<&View::course>("course")
      .field<&View::reach>("reach")
      .field<&View::settled>("settled");

  blindfold::wasm::bind_session<Puzzle>()
      .function(
          "view", +[](Session& s) { return view_of(s.round()); })
      .function(
          "solvedPath",
          +[](Session& s) {
            if (s.shown().strategy()) return shortest_path(s.the_case());
            return view_of(s.recorded().value_or(s.round())).path;
          })
      .function(
          "output",
          +[](Session& s) {
            const Strategy* strategy = s.shown().strategy();
            return strategy ? *solve_input(s.input(), *strategy) : std::string();
          })
      .function(
          "cases", +[](Session& s) { return s.cases(); })
      .function(
          "chosenCase", +[](Session& s) { return s.chosen_case(); })
      .function(
          "chooseCase", +[](Session& s, int index) { s.choose_case(index); })
      .function(
          "radii", +[](Session&) { return diamond_radii(); })
      .function(
          "reachableIn",
          +[](Session& s, double left, double bottom, double right, double top) {
            const Window window{point_at(left, bottom), point_at(right, top)};
            return flattened(points_in(view_of(s.round()).reach, window));
          })
      .function(
          "fewestJumpsIn",
          +[](Session&, double left, double bottom, double right, double top) {
            return fewest_jumps_in({point_at(left, bottom), point_at(right, top)});
          })
      .function(
          "moveTarget",
          +[](Session& s, double x, double y, bool coarse) {
            s.edit((coarse ? nearest_reachable_case : nearest_case)(point_at(x, y)));
          })
      .function(
          "typeTarget", +[](Session& s, const std::string& text) -> blindfold::Failure {
            blindfold::Reader reader(text);
            const auto target = reader.finish(read_target(reader));
            if (!target) return blindfold::Note("expogo.badTarget");
            s.edit(*target);
            return std::nullopt;
          });
}
