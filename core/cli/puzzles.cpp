#include "cli/puzzles.hpp"

#include "bullseye/entry.hpp"
#include "cli/commands.hpp"
#include "cli/semia.hpp"
#include "expogo/entry.hpp"
#include "expogo/referee.hpp"
#include "tag/entry.hpp"
#include "tag/referee.hpp"

namespace blindfold::cli {

std::span<const Commands> puzzles() {
  static const std::array all{
      semia_commands(),
      commands_for<expogo::Contest, expogo::Entry>(),
      commands_for<bullseye::Contest, bullseye::Entry>(),
      commands_for<tag::Contest, tag::Entry>(),
  };
  return all;
}

}  // namespace blindfold::cli
