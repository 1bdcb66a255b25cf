#include "round.hpp"
#include "semia/explore.hpp"
#include "semia/puzzle.hpp"
#include "semia/view.hpp"

using namespace blindfold::semia;
using blindfold::Failure;
using blindfold::Options;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using Table = blindfold::wasm::Table<Puzzle>;

EMSCRIPTEN_BINDINGS(semia) {
  register_array<std::uint8_t>("Uint8Array");
  register_array<int>("number[]");
  register_array<Cell>("Cell[]");
  register_array<Neighbour>("Neighbour[]");
  emscripten::value_object<Cell>("Cell").field("row", &Cell::row).field("column", &Cell::column);
  Record<Neighbour>("Neighbour")
      .field<&Neighbour::offset>("offset")
      .field<&Neighbour::number>("number");
  Record<View>("View")
      .field<&View::friends>("friends")
      .field<&View::strategy>("strategy")
      .field<&View::numbers>("numbers")
      .field<&View::fewest_numbers>("fewestNumbers")
      .field<&View::most_numbers>("mostNumbers")
      .field<&View::marker>("marker")
      .field<&View::marker_slot>("markerSlot")
      .field<&View::base>("base")
      .field<&View::digits>("digits")
      .field<&View::capacity>("capacity")
      .field<&View::values>("values")
      .field<&View::fits>("fits")
      .field<&View::most_finds>("mostFinds")
      .field<&View::most_gets>("mostGets")
      .field<&View::finds_left>("findsLeft")
      .field<&View::gets_left>("getsLeft")
      .field<&View::searched>("searched")
      .field<&View::found>("found")
      .field<&View::window>("window")
      .field<&View::answer>("answer");
  Record<Truth>("Truth")
      .field<&Truth::start>("start")
      .field<&Truth::friends>("friends")
      .field<&Truth::quadrants>("quadrants")
      .field<&Truth::numbers>("numbers")
      .field<&Truth::ties>("ties");
  Record<Sheet>("Sheet")
      .field<&Sheet::slots>("slots")
      .field<&Sheet::reading>("reading")
      .field<&Sheet::value>("value")
      .field<&Sheet::quadrants>("quadrants");
  Record<StartMap>("StartMap")
      .field<&StartMap::starts>("starts")
      .field<&StartMap::legal>("legal")
      .field<&StartMap::wrong>("wrong");

  blindfold::wasm::bind_round<Puzzle>()
      .function(
          "strategies",
          +[](Table& t, bool by_hand) {
            return strategies_for(t.the_case().friend_count(), by_hand);
          })
      .function(
          "stepStart", +[](Table& t, Cell wish) { t.open(with_step(t.the_case(), wish)); })
      .function(
          "view", +[](Table& t) { return view_of(t.grader()); })
      .function(
          "truth", +[](Table& t) { return truth_of(t.grader()); })
      .function(
          "solverSheet", +[](Table& t) { return solver_sheet(t.grader()); })
      .function(
          "playerSheet", +[](Table& t, int a, int b, int c,
                             int d) { return player_sheet(t.the_case(), {a, b, c, d}); })
      .function(
          "startMap", +[](Table& t) { return start_map(t.grader()); })
      .function(
          "slots", +[](Table& t) { return slot_layer(t.the_case()); })
      .function(
          "regions", +[](Table& t) { return region_layer(t.the_case()); })
      .function(
          "moveStart", +[](Table& t, Cell wish) { t.open(with_start(t.the_case(), wish)); })
      .function(
          "moveFriend", +[](Table& t, int index, Cell cell,
                            Cell start) { t.open(with_friend(t.the_case(), index, cell, start)); })
      .function(
          "changeScheme",
          +[](Table& t, const Options& options) -> Failure {
            auto changed = with_scheme(t.the_case(), options);
            if (!changed) return changed.error();
            t.open(std::move(*changed));
            return std::nullopt;
          })
      .function(
          "tryToBreak", +[](Table& t, unsigned seed) {
            auto broken = try_to_break(t.the_case(), seed);
            if (broken) t.open(std::move(*broken));
            return broken.has_value();
          });
}
