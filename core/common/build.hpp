#pragma once

namespace blindfold {

// False only in the lean wasm modules, which link wasm/lean.cpp in place of build.cpp. The linker
// then drops all that serves a recording.
extern const bool kFullBuild;

}  // namespace blindfold
