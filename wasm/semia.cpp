#include "semia/debrief.hpp"
#include "semia/explore.hpp"
#include "semia/puzzle.hpp"
#include "semia/recording.hpp"
#include "semia/view.hpp"
#include "session.hpp"

using namespace blindfold::semia;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using blindfold::wasm::register_enum;
using Session = blindfold::Session<Puzzle>;

namespace {

bool edit_if(Session& session, const std::optional<Case>& a_case) {
  if (a_case) session.edit(*a_case);
  return a_case.has_value();
}

}  // namespace

EMSCRIPTEN_BINDINGS(semia) {
  register_array<std::uint8_t>("Uint8Array");
  register_array<std::string>("string[]");
  register_enum<Stage>();
  blindfold::wasm::bind_values_of<StartResult>("startResults");
  register_array<Cell>("Cell[]");
  register_array<Neighbour>("Neighbour[]");
  emscripten::value_object<Cell>("Cell").field("row", &Cell::row).field("column", &Cell::column);
  Record<Neighbour>("Neighbour")
      .field<&Neighbour::offset>("offset")
      .field<&Neighbour::number>("number");
  Record<View>("View")
      .field<&View::friends>("friends")
      .field<&View::codebook>("codebook")
      .field<&View::by_hand>("byHand")
      .field<&View::sound>("sound")
      .field<&View::numbers>("numbers")
      .field<&View::fewest_numbers>("fewestNumbers")
      .field<&View::most_numbers>("mostNumbers")
      .field<&View::marker>("marker")
      .field<&View::recorded>("recorded")
      .field<&View::program_finds>("programFinds")
      .field<&View::marker_slot>("markerSlot")
      .field<&View::base>("base")
      .field<&View::digits>("digits")
      .field<&View::capacity>("capacity")
      .field<&View::values>("values")
      .field<&View::fits>("fits")
      .field<&View::tiled>("tiled")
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
      .field<&Sheet::labels>("labels")
      .field<&Sheet::slots>("slots")
      .field<&Sheet::reading>("reading")
      .field<&Sheet::value>("value")
      .field<&Sheet::quadrants>("quadrants");
  Record<Key::Meaning>("Meaning")
      .field<&Key::Meaning::number>("number")
      .field<&Key::Meaning::first>("first")
      .field<&Key::Meaning::second>("second");
  register_array<Key::Meaning>("Meaning[]");
  Record<Key>("Key")
      .field<&Key::friends>("friends")
      .field<&Key::read>("read")
      .field<&Key::meanings>("meanings");
  register_enum<Task>();
  Record<Guide>("Guide")
      .field<&Guide::guided>("guided")
      .field<&Guide::task>("task")
      .field<&Guide::prompt>("prompt")
      .field<&Guide::chosen_friend>("chosenFriend")
      .field<&Guide::placed>("placed")
      .field<&Guide::may_read>("mayRead")
      .field<&Guide::tile_kept>("tileKept")
      .field<&Guide::sheet>("sheet")
      .field<&Guide::key>("key");
  Record<Debrief>("Debrief")
      .field<&Debrief::says>("says")
      .field<&Debrief::laid>("laid")
      .field<&Debrief::right>("right");
  Record<WheelView>("WheelView")
      .field<&WheelView::highest>("highest")
      .field<&WheelView::hand>("hand")
      .field<&WheelView::turn>("turn")
      .field<&WheelView::sets>("sets");
  Record<StartMap>("StartMap")
      .field<&StartMap::starts>("starts")
      .field<&StartMap::legal>("legal")
      .field<&StartMap::wrong>("wrong")
      .field<&StartMap::untried>("untried");

  blindfold::wasm::bind_session<Puzzle, Recording>()
      .function("stage", stage_of)
      .function(
          "calls", +[](Session& s) { return calls_of(s.round()); })
      .function(
          "setNumbers", +[](Session& s, int numbers) { return s.set_parameter(numbers); })
      .function(
          "stepStart", +[](Session& s, Cell wish) { s.edit(with_step(s.the_case(), wish)); })
      .function(
          "view", +[](Session& s) { return view_of(s.grader()); })
      .function(
          "truth", +[](Session& s) { return truth_of(s.grader()); })
      .function(
          "solverSheet", +[](Session& s) { return solver_sheet(s.grader()); })
      .function(
          "solverKey",
          +[](Session& s, int slot) {
            return key_of(s.the_case(), solver_sheet(s.grader()), slot);
          })
      .function("startMap", start_map)
      .function("numbersShown", numbers_shown)
      .function(
          "slots", +[](Session& s) { return slot_layer(s.the_case()); })
      .function(
          "wheel", +[](Session& s) { return wheel_view(s.the_case().friends); })
      .function(
          "regions", +[](Session& s) { return region_layer(s.the_case()); })
      .function(
          "moveStart", +[](Session& s, Cell wish) { s.edit(with_start(s.the_case(), wish)); })
      .function(
          "moveFriend", +[](Session& s, int index, Cell cell,
                            Cell start) { s.edit(with_friend(s.the_case(), index, cell, start)); })
      .function(
          "moveToFailure",
          +[](Session& s, Cell near, double reach) {
            return edit_if(s, with_failing_start(s, near, reach));
          })
      .function(
          "moveToStart",
          +[](Session& s, Cell start) { return edit_if(s, with_legal_start(s.the_case(), start)); })
      .function(
          "tryToBreak",
          +[](Session& s, unsigned seed) { return edit_if(s, try_to_break(s.the_case(), seed)); })
      .function("guide", guide_of)
      .function("playHint", hint_of)
      .function("debrief", debrief_of)
      .function("layTile", lay_tile)
      .function("keepTile", keep_tile)
      .function("chooseFriend", choose_friend)
      .function("placeFriend", place_friend)
      .function("setGuided", set_guided);
}
