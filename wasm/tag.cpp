#include "round.hpp"
#include "tag/edit.hpp"
#include "tag/puzzle.hpp"
#include "tag/view.hpp"

using namespace blindfold::tag;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using Table = blindfold::wasm::Table<Puzzle>;

// Ten thousand runners cross in one piece, as five numbers each.
template <>
struct emscripten::internal::BindingType<std::vector<RunnerView>> {
  using WireType = BindingType<val>::WireType;

  template <class Policy>
  static WireType toWireType(const std::vector<RunnerView>& runners, Policy policy) {
    const val view(typed_memory_view(runners.size() * sizeof(RunnerView) / sizeof(int),
                                     reinterpret_cast<const int*>(runners.data())));
    return BindingType<val>::toWireType(view.call<val>("slice"), policy);
  }
};

// A direction crosses as its place in kDirections.
template <>
struct emscripten::internal::TypeID<Direction> : TypeID<int> {};

namespace {

template <auto change, class... Arguments>
void edit(Table& t, Arguments... arguments) {
  t.open(change(t.the_case(), arguments...));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tag) {
  register_array<std::uint8_t>("Uint8Array");
  register_array<RunnerView>("Int32Array");
  register_array<Cell>("Cell[]");
  register_array<Choice>("Choice[]");
  register_array<TableRow>("TableRow[]");
  emscripten::value_object<Cell>("Cell").field("row", &Cell::row).field("column", &Cell::column);
  Record<Pose>("Pose").field<&Pose::cell>("cell").field<&Pose::facing>("facing");
  Record<Ground>("Ground")
      .field<&Ground::size>("size")
      .field<&Ground::turns>("turns")
      .field<&Ground::lines>("lines")
      .field<&Ground::trees>("trees")
      .field<&Ground::spiral>("spiral");
  Record<View>("View")
      .field<&View::turn>("turn")
      .field<&View::score>("score")
      .field<&View::score_to_match>("scoreToMatch")
      .field<&View::seeker>("seeker")
      .field<&View::bound_for>("boundFor")
      .field<&View::trail>("trail")
      .field<&View::alarm_zone>("alarmZone")
      .field<&View::sight>("sight")
      .field<&View::runners>("runners");
  Record<Choice>("Choice").field<&Choice::facing>("facing").field<&Choice::sight>("sight");
  Record<TableRow>("TableRow")
      .field<&TableRow::turn>("turn")
      .field<&TableRow::seeker>("seeker")
      .field<&TableRow::moved>("moved")
      .field<&TableRow::caught>("caught")
      .field<&TableRow::hidden>("hidden")
      .field<&TableRow::score>("score");
  Record<Forecast>("Forecast")
      .field<&Forecast::route>("route")
      .field<&Forecast::caught>("caught")
      .field<&Forecast::caught_in>("caughtIn");

  blindfold::wasm::bind_round<Puzzle>()
      .function(
          "level", +[](Table& t) { return level_of(t.the_case()); })
      .function(
          "ground", +[](Table& t) { return ground_of(t.the_case()); })
      .function(
          "view",
          +[](Table& t, int phase) { return view_of(t.grader(), static_cast<Phase>(phase)); })
      .function(
          "choices", +[](Table& t) { return choices_of(t.grader()); })
      .function(
          "table", +[](Table& t) { return score_table(t.grader().turns()); })
      .function(
          "tableText", +[](Table& t) { return print(score_table(t.grader().turns())); })
      .function(
          "forecast", +[](Table& t) { return forecast_of(t.the_case()); })
      .function("cycleRunner", edit<cycle_runner, Cell>)
      .function("moveRunner", edit<move_runner, Cell, Cell>)
      .function("toggleTree", edit<toggle_tree, Cell>)
      .function("resize", edit<with_size, int>)
      .function("setTurns", edit<with_turns, int>);
}
