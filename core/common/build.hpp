#pragma once

namespace blindfold {

// False only in the lean wasm modules, which link wasm/lean.cpp in place of build.cpp. The linker
// then drops all that serves a recording.
bool is_full_build();

}  // namespace blindfold
