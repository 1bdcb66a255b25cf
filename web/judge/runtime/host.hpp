#pragma once

// Declares a function that the page provides: see process.ts and semia.ts in ../engine.
#define FROM_HOST(name) extern "C" __attribute__((import_module("host"), import_name(#name)))
