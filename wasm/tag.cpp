#include "session.hpp"
#include "tag/edit.hpp"
#include "tag/puzzle.hpp"
#include "tag/view.hpp"

using namespace blindfold::tag;
using blindfold::wasm::Record;
using blindfold::wasm::register_array;
using Session = blindfold::Session<Puzzle>;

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

namespace {

template <auto change, class... Arguments>
void edit(Session& s, Arguments... arguments) {
  s.edit(change(s.the_case(), arguments...));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tag) {
  register_array<std::uint8_t>("Uint8Array");
  blindfold::wasm::bind_values_of<Phase>("phases");
  blindfold::wasm::bind_values_of<Direction>("directions");
  emscripten::enum_<Mark>("Mark")
      .value("Close", kClose)
      .value("Moved", kMoved)
      .value("TurnedRound", kTurnedRound)
      .value("Blocked", kBlocked)
      .value("Caught", kCaught)
      .value("Hidden", kHidden)
      .value("CloseNext", kCloseNext);
  register_array<RunnerView>("Int32Array");
  register_array<Cell>("Cell[]");
  register_array<Choice>("Choice[]");
  register_array<TableRow>("TableRow[]");
  emscripten::value_object<Cell>("Cell").field("row", &Cell::row).field("column", &Cell::column);
  Record<Pose>("Pose").field<&Pose::cell>("cell").field<&Pose::facing>("facing");
  Record<Ground>("Ground")
      .field<&Ground::size>("size")
      .field<&Ground::turns>("turns")
      .field<&Ground::trees>("trees")
      .field<&Ground::spiral>("spiral");
  Record<View>("View")
      .field<&View::turn>("turn")
      .field<&View::score>("score")
      .field<&View::score_to_match>("scoreToMatch")
      .field<&View::phase>("phase")
      .field<&View::forfeited>("forfeited")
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

  blindfold::wasm::bind_session<Puzzle>()
      .function(
          "ground", +[](Session& s) { return ground_of(s.the_case()); })
      .function(
          "view", +[](Session& s) { return view_of(s); })
      .function(
          "choices", +[](Session& s) { return choices_of(s.grader()); })
      .function(
          "table", +[](Session& s) { return score_table(s.round()); })
      .function(
          "tableText", +[](Session& s) { return print(score_table(s.round())); })
      .function(
          "forecast", +[](Session& s) { return forecast_of(s.the_case()); })
      .function("cycleRunner", edit<cycle_runner, Cell>)
      .function("moveRunner", edit<move_runner, Cell, Cell>)
      .function("toggleTree", edit<toggle_tree, Cell>)
      .function(
          "resize", +[](Session& s, const std::string& original,
                        int size) { s.edit(with_size(*parse_input(original), size)); })
      .function("setTurns", edit<with_turns, int>);
}
