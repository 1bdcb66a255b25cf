// npm test: the C++ tests under ASan and UBSan, then the real wasm in Node and in real browsers.
import path from "node:path";
import { browsers } from "./lib/browsers.js";
import { buildNative, buildWasm, cores } from "./lib/cmake.js";
import { npmTool, run } from "./lib/run.js";
import { buildSite } from "./lib/site.js";
import { cmakeFolder, npmPackages } from "./lib/tools.js";

await npmPackages();
await browsers();
await buildWasm();
await buildSite();
await buildNative("native", "blindfold");
await buildNative("sanitize");

const ctest = path.join(await cmakeFolder(), "ctest");
await run("Testing the C++", [
  ctest,
  "--test-dir",
  "build/sanitize",
  "--parallel",
  cores,
  "--output-on-failure",
  "--no-tests=error",
]);
await run("Testing the wasm", [npmTool("vitest"), "run", "--dir", "web", ".test.ts"]);
await run("Testing in the browsers", [
  npmTool("playwright"),
  "test",
  "--config",
  "scripts/playwright.config.js",
]);
console.error("✓ All tests passed.");
