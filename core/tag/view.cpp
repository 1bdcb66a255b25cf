#include "tag/view.hpp"

#include <algorithm>

namespace blindfold::tag {
namespace {

int marks_of(const Flight& flight) {
  return kClose | (flight.blocked() ? kBlocked : kMoved) |
         (flight.turned_round() ? kTurnedRound : 0);
}

// The field stands at the end of `turn`, so this winds the runners back to `phase`.
std::vector<RunnerView> runners_shown(const Field& field, const Turn& turn, Phase phase) {
  std::vector<RunnerView> runners(field.runners().size());
  for (int runner = 0; runner < std::ssize(runners); ++runner) {
    const Pose pose = field.runners()[runner];
    const bool close_next = !field.is_caught(runner) && is_close(pose.cell, field.seeker().cell);
    runners[runner] = {runner, pose, phase == Phase::Looked && close_next ? kCloseNext : 0};
  }
  for (const Flight& flight : turn.flights) {
    RunnerView& view = runners[flight.runner];
    view.pose = phase == Phase::Before ? flight.from : flight.to;
    view.marks |= phase == Phase::Before ? kClose : marks_of(flight);
  }
  if (phase == Phase::Looked) {
    for (const int runner : turn.caught) runners[runner].marks |= kCaught;
    for (const int runner : turn.hidden) runners[runner].marks |= kHidden;
  }
  std::erase_if(runners, [&](const RunnerView& view) {
    return field.is_caught(view.runner) && std::ranges::count(turn.caught, view.runner) == 0;
  });
  return runners;
}

}  // namespace

Ground ground_of(const Case& a_case) {
  const int size = a_case.size;
  Ground ground{size, a_case.turns, std::vector<std::uint8_t>(size * size)};
  for (const Cell tree : a_case.trees) ground.trees[place_of(tree, size)] = 1;
  const Spiral spiral(size);
  const std::vector<Cell> path = spiral.path();
  for (int step = 0; step <= spiral.length(); ++step) {
    if (step == 0 || spiral.facing_after(step) != spiral.facing_after(step - 1)) {
      ground.spiral.push_back(path[step]);
    }
  }
  return ground;
}

Forecast forecast_of(const Case& a_case) {
  Forecast forecast{{centre_of(a_case.size)}, std::vector<std::uint8_t>(a_case.runners.size())};
  for (const Turn& turn : spiral_turns(a_case)) {
    forecast.route.push_back(turn.seeker_to.cell);
    for (const int runner : turn.caught) forecast.caught_in[runner] = turn.number;
    forecast.caught += static_cast<int>(turn.caught.size());
  }
  return forecast;
}

View view_of(const Grader& grader, Phase phase) {
  const Field& field = grader.field();
  const Turn start{.seeker_from = field.seeker(), .seeker_to = field.seeker()};
  const Turn& turn = grader.turns().empty() ? start : grader.turns().back();
  if (turn.number == 0) phase = Phase::Looked;
  const bool stepped = phase >= Phase::SeekerStepped;

  View view{turn.number, turn.score, grader.score_to_match(), phase};
  if (phase != Phase::Looked) view.score -= turn.points;
  view.seeker = stepped ? turn.seeker_to : turn.seeker_from;
  view.bound_for = ahead(view.seeker);
  for (const Turn& each : grader.turns()) view.trail.push_back(each.seeker_from.cell);
  if (stepped) view.trail.push_back(view.seeker.cell);
  view.alarm_zone = alarm_zone(view.seeker.cell, field.size());
  if (stepped && turn.number > 0) view.sight = line_of_sight(view.seeker, field.size());
  view.runners = runners_shown(field, turn, phase);
  return view;
}

View view_of(const Session<Puzzle>& session) {
  const bool forfeited = session.round().cursor() > std::ssize(session.grader().turns());
  const bool whole = forfeited || session.display().mode != Mode::Watch;
  View view = view_of(session.grader(), whole ? Phase::Looked : Phase{1 + session.phase()});
  view.forfeited = forfeited;
  return view;
}

std::vector<Choice> choices_of(const Grader& grader) {
  std::vector<Choice> choices;
  if (grader.outcome()) return choices;
  const int size = grader.field().size();
  const Cell next = ahead(grader.field().seeker());
  for (const Direction facing : allowed_facings(next, size)) {
    choices.push_back({facing, line_of_sight({next, facing}, size)});
  }
  return choices;
}

std::vector<TableRow> score_table(std::span<const Turn> turns) {
  std::vector<TableRow> table;
  for (const Turn& turn : turns) {
    const auto moved =
        std::ssize(turn.flights) - std::ranges::count_if(turn.flights, &Flight::blocked);
    table.push_back({turn.number, turn.seeker_to, static_cast<int>(moved),
                     static_cast<int>(turn.caught.size()), static_cast<int>(turn.hidden.size()),
                     turn.points, turn.score});
  }
  return table;
}

std::vector<TableRow> score_table(Round<Puzzle> round) {
  round.seek(round.length());
  return score_table(round.grader().turns());
}

std::string print(std::span<const TableRow> table) {
  std::string text = "turn\trow\tcolumn\tfacing\tmoved\tcaught\thidden\tpoints\tscore\n";
  for (const TableRow& row : table) {
    for (const int number : {row.turn, row.seeker.cell.row, row.seeker.cell.column}) {
      text += std::to_string(number) + '\t';
    }
    text += word_of(row.seeker.facing);
    for (const int number : {row.moved, row.caught, row.hidden, row.points, row.score}) {
      text += '\t' + std::to_string(number);
    }
    text += '\n';
  }
  return text;
}

}  // namespace blindfold::tag
