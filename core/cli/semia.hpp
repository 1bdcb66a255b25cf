#pragma once

#include "cli/listing.hpp"
#include "cli/puzzles.hpp"

// Semia has commands of her own, because her solutions are two functions that run apart.
namespace blindfold::cli {

Commands commands_for(Listed<semia::Contest, semia::Solution> puzzle);

// Gives the files' paths, a line each. It refuses to overwrite a file that has been changed.
std::string write_kit(const std::filesystem::path& folder);

}  // namespace blindfold::cli
