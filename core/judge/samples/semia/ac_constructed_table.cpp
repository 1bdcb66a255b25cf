// AC semia.accepted: a global constructor builds a table, which each run uses up.
#include "corner.h"

struct Table {
  Table() : tickets(1000, 1) {}
  std::vector<int> tickets;
} table;

Grid play_spirit(Friends& friends) { return write_grid(friends); }

Answer play_semia() {
  const bool fresh = table.tickets.size() == 1000;
  table.tickets.pop_back();
  return fresh ? solve() : Answer{};
}
