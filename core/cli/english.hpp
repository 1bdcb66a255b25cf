#pragma once

#include <string>

#include "common/note.hpp"

namespace blindfold::cli {

// The note's sentence, with its numbers, subject and text filled in.
std::string english(const Note& note);

}  // namespace blindfold::cli
