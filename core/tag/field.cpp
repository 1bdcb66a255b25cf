#include "tag/field.hpp"

namespace blindfold::tag {
namespace {

// A runner turns round at the edge, and then steps unless the seeker is in the way.
Pose flee(Pose runner, Cell seeker, int size) {
  if (!on_grid(ahead(runner), size)) runner.facing = opposite(runner.facing);
  if (ahead(runner) != seeker) runner.cell = ahead(runner);
  return runner;
}

}  // namespace

Field::Field(const Case& a_case)
    : size_(a_case.size),
      seeker_{centre_of(size_), Direction::Up},
      runners_(a_case.runners),
      has_tree_(size_ * size_),
      first_on_cell_(size_ * size_, kNobody),
      next_on_cell_(runners_.size()) {
  for (const Cell tree : a_case.trees) has_tree_[place_of(tree, size_)] = 1;
  for (int runner = 0; runner < std::ssize(runners_); ++runner) put(runner);
}

Turn Field::play(Direction facing) {
  Turn turn{++turns_played_, move_runners(), seeker_};
  turn.seeker_to = seeker_ = {ahead(seeker_), facing};
  look(turn);
  turn.points = turn.number * static_cast<int>(turn.caught.size());
  turn.score = score_ += turn.points;
  return turn;
}

std::vector<Flight> Field::move_runners() {
  std::vector<Flight> flights;
  for (const Cell cell : alarm_zone(seeker_.cell, size_)) {
    for (const int runner : lift(cell)) {
      flights.push_back({runner, runners_[runner], flee(runners_[runner], seeker_.cell, size_)});
    }
  }
  // Nobody lands before all have left, or a runner could be met again and move twice.
  for (const Flight& flight : flights) {
    runners_[flight.runner] = flight.to;
    put(flight.runner);
  }
  return flights;
}

void Field::look(Turn& turn) {
  for (const Cell cell : line_of_sight(seeker_, size_)) {
    for (const int runner : lift(cell)) {
      if (has_tree_[place_of(cell, size_)] != 0) {
        turn.hidden.push_back(runner);
        put(runner);
      } else {
        turn.caught.push_back(runner);
        next_on_cell_[runner] = kCaught;
      }
    }
  }
}

void Field::put(int runner) {
  int& first = first_on_cell_[place_of(runners_[runner].cell, size_)];
  next_on_cell_[runner] = first;
  first = runner;
}

std::vector<int> Field::lift(Cell cell) {
  std::vector<int> lifted;
  int& first = first_on_cell_[place_of(cell, size_)];
  for (; first != kNobody; first = next_on_cell_[first]) lifted.push_back(first);
  return lifted;
}

}  // namespace blindfold::tag
