#include "common/build.hpp"

bool blindfold::is_full_build() { return false; }
