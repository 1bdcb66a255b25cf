#pragma once

#include <functional>

#include "judge/posix/child.hpp"
#include "judge/referee.hpp"

// Runs a program to its end within limits. None of this judges its output.
namespace blindfold::judge {

// Called some twenty times a second during a run. Throwing from it kills the program.
using Tick = std::function<void()>;

// The program talks to the referee over its standard input and output.
ExitStatus run(const Program& program, const Limits& limits, Referee& referee, const Tick& tick);

// A tick that tells whether the program has finished a piece of work, and so earned new time.
using Heartbeat = std::function<bool()>;

// The program has nobody to talk to. `shared`, unless negative, becomes its descriptor 3.
ExitStatus run(const Program& program, const Limits& limits, int shared, const Heartbeat& beat);

}  // namespace blindfold::judge
