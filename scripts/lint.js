// npm run lint [-- --fix]: the formatters, the linters and the type checker.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildNative, buildWasm, cores } from "./lib/cmake.js";
import { npmTool, root, run } from "./lib/run.js";
import { linterFolder, npmPackages } from "./lib/tools.js";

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
 * @param {string} preset
 * @param {string} folder Only the sources under it are checked.
 * @param {(command: string) => string[]} flags What this clang needs to read that build's commands.
 */
async function tidy(preset, folder, flags) {
  const build = path.join(root, "build", preset);
  const [{ command }] = JSON.parse(readFileSync(path.join(build, "compile_commands.json"), "utf8"));
  const extra = flags(command.split(" ")[0]).map((flag) => `-extra-arg=${flag}`);
  const words = [
    "-quiet",
    "-hide-progress",
    "-j",
    cores,
    "-p",
    build,
    ...extra,
    `^${path.join(root, folder)}/`,
  ];
  const env = { PATH: [linters, process.env.PATH].join(path.delimiter) };
  await run(`clang-tidy on ${folder}/`, [path.join(linters, "run-clang-tidy"), ...words], { env });
}

await tidy("native", "core", () => []);
await tidy("wasm", "wasm", () => []);
