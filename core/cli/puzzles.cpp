#include "cli/puzzles.hpp"

#include "cli/commands.hpp"
#include "cli/semia.hpp"

namespace blindfold::cli {

std::span<const Commands> puzzles() {
  static const std::vector<Commands> all = [] {
    std::vector<Commands> commands;
    for_each_puzzle([&](auto listed) { commands.push_back(commands_for(listed)); });
    return commands;
  }();
  return all;
}

}  // namespace blindfold::cli
