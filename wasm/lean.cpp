#include "common/build.hpp"

const bool blindfold::kFullBuild = false;
