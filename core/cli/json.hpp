#pragma once

#include <map>
#include <string>

#include "cli/puzzles.hpp"

// All our use of JSON is here, because the library is slow to compile.
namespace blindfold::cli {

// The sentences of every notes.json, by code.
std::map<std::string, std::string> load_catalogue();

std::string print_json(const Judgement& judgement, const Arguments& arguments);

}  // namespace blindfold::cli
