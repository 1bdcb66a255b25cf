#include "semia/explore.hpp"
#include "semia/puzzle.hpp"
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

void change_notes(Session& session, auto change) {
  Notes notes = session.notes();
  change(notes);
  session.set_notes(notes);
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
  Record<Notes>("Notes")
      .field<&Notes::guided>("guided")
      .field<&Notes::chosen_friend>("chosenFriend")
      .field<&Notes::placed>("placed")
      .field<&Notes::reading>("reading");
  Record<StartMap>("StartMap")
      .field<&StartMap::starts>("starts")
      .field<&StartMap::legal>("legal")
      .field<&StartMap::wrong>("wrong");

  blindfold::wasm::bind_session<Puzzle>()
      .function("stage", stage_of)
      .function(
          "calls", +[](Session& s) { return calls_of(s.round()); })
      .function("setNumbers", &Session::set_parameter)
      .function(
          "stepStart", +[](Session& s, Cell wish) { s.edit(with_step(s.the_case(), wish)); })
      .function(
          "view", +[](Session& s) { return view_of(s.grader()); })
      .function(
          "truth", +[](Session& s) { return truth_of(s.grader()); })
      .function(
          "solverSheet", +[](Session& s) { return solver_sheet(s.grader()); })
      .function(
          "playerSheet", +[](Session& s, int a, int b, int c,
                             int d) { return player_sheet(s.the_case(), {a, b, c, d}); })
      .function(
          "startMap", +[](Session& s) { return start_map(s.grader()); })
      .function(
          "slots", +[](Session& s) { return slot_layer(s.the_case()); })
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
            return edit_if(s, with_failing_start(s.grader(), near, reach));
          })
      .function(
          "tryToBreak",
          +[](Session& s, unsigned seed) { return edit_if(s, try_to_break(s.the_case(), seed)); })
      .function(
          "notes", +[](Session& s) { return s.notes(); })
      .function(
          "guide",
          +[](Session& s, bool guided) {
            change_notes(s, [&](Notes& notes) { notes.guided = guided; });
          })
      .function(
          "chooseFriend",
          +[](Session& s, int index) {
            change_notes(s, [&](Notes& notes) { notes.chosen_friend = index; });
          })
      .function(
          "place",
          +[](Session& s, int index, int quadrant) {
            change_notes(s, [&](Notes& notes) {
              notes.place(index, quadrant, s.the_case().friend_count());
            });
          })
      .function(
          "fillSlot", +[](Session& s, int slot, int number) {
            change_notes(s, [&](Notes& notes) { notes.reading[slot] = number; });
          });
}
