// npm run lint [-- --fix]: the formatters, the linters and the type checker.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildNative, buildWasm, cores } from "./lib/cmake.js";
import { npmTool, root, run } from "./lib/run.js";
import { emscripten, linterFolder, npmPackages } from "./lib/tools.js";

const { fix } = parseArgs({ options: { fix: { type: "boolean" } } }).values;

/** @param {string[]} command */
const output = ([program = "", ...words]) =>
  execFileSync(program, words, { cwd: root, encoding: "utf8" }).trim();

await npmPackages();
const linters = await linterFolder();
const advice = "`npm run lint -- --fix` mends the formatting.";

const sources = output(["git", "ls-files", "*.cpp", "*.hpp", "*.h"]).split("\n");
const formatting = fix ? ["-i"] : ["--dry-run", "--Werror"];
await run("clang-format", [path.join(linters, "clang-format"), ...formatting, ...sources], {
  advice,
});
await run(
  "Biome",
  [npmTool("biome"), "check", "--error-on-warnings", ...(fix ? ["--write"] : [])],
  { advice },
);
await run("actionlint", [path.join(linters, "actionlint")]);

// The type checker reads the bindings' generated types, and clang-tidy the generated sources.
await buildWasm();
await buildNative("native", "blindfold");
await run("tsc", [npmTool("tsc")]);

/**
 * @param {string} preset The build whose commands to use.
 * @param {string} folder Its sources under this folder are checked.
 * @param {string[]} [flags]
 */
function tidy(preset, folder, flags = []) {
  const program = path.join(linters, "run-clang-tidy");
  const options = ["-quiet", "-hide-progress", "-j", cores, "-p", `build/${preset}`];
  const files = path.join(root, folder, "/").replace(/[^\w/]/g, "\\$&"); // It is read as a pattern.
  const extra = flags.map((flag) => `-extra-arg=${flag}`);
  const env = { PATH: [linters, process.env.PATH].join(path.delimiter) };
  return run(`clang-tidy on ${folder}/`, [program, ...options, ...extra, files], { env });
}

/**
 * For sources that neither build compiles.
 * @param {string} name
 * @param {RegExp} pattern
 * @param {string[]} options
 */
function tidyUnbuilt(name, pattern, options) {
  const files = sources.filter((file) => pattern.test(file));
  const program = path.join(linters, "clang-tidy");
  return run(`clang-tidy on ${name}`, [program, "--quiet", ...files, ...options]);
}

await tidy("native", "core");
await tidyUnbuilt("the fuzzers", /\/fuzz\/.*cpp$/, ["-p", "build/native"]);

// em++ passes clang the flags that say what it compiles for.
const { emcmake, env } = await emscripten();
const cflags = execFileSync(emcmake.replace(/emcmake$/, "em++"), ["--cflags"], {
  env: { ...process.env, ...env },
  encoding: "utf8",
});
const forWasm = [...cflags.trim().split(" "), "-Wno-unknown-warning-option"];
await tidy("wasm", "wasm", forWasm);

// The rest is compiled by the judge, beside a contestant's headers.
const headers = ["-Icore/semia/kit", "-isystem", "core/judge/include"];
const judged = ["--", ...forWasm, ...headers, "-std=gnu++20", "-Wall", "-Wextra"];
await tidyUnbuilt("the editorial's solutions", /^core\/.*\/editorial\/.*cpp$/, judged);
await tidyUnbuilt("the starters", /(sol_template|\/templates\/\w+)\.cpp$/, [
  // They leave their parameters for the contestant to use, and one has to flush.
  "--checks=-misc-unused-parameters,-performance-avoid-endl",
  ...judged,
  "-Wno-unused-parameter",
]);
await tidyUnbuilt("the judge's runtime", /^web\/judge\/runtime\/.*cpp$/, [
  // It stands in for parts of the C and C++ libraries, under their names.
  "--checks=-bugprone-reserved-identifier",
  ...judged,
  "--target=wasm64-unknown-emscripten",
]);
