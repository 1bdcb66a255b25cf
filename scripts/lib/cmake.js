import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { Advice, npmTool, root, run, which } from "./run.js";
import { cmakeFolder, conda, emscripten, nativeLibraries } from "./tools.js";

export const cores = String(os.availableParallelism());

/**
 * Builds a preset. CMake keeps its first compiler and flags, so it starts afresh if they have changed.
 * @param {string} preset
 * @param {{title: string, wrapper?: string[], flags?: string[], targets: string[], env?: NodeJS.ProcessEnv}} options
 */
async function build(preset, { title, wrapper = [], flags = [], targets, env }) {
  const bin = await cmakeFolder();
  const cmake = path.join(bin, "cmake");
  const folder = path.join(root, "build", preset);
  // Emscripten writes the bindings' types with tsc.
  const PATH = [env?.PATH ?? process.env.PATH, bin, path.dirname(npmTool("tsc"))].join(
    path.delimiter,
  );
  const options = { env: { ...env, PATH } };
  const configure = [...wrapper, cmake, "--fresh", "--preset", preset, ...flags];
  const recipe = [...configure, readFileSync(path.join(root, "CMakePresets.json"))].join("\n");
  const stamp = path.join(folder, "configured-with.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== recipe) {
    await run(`Configuring the ${preset} build`, configure, options);
    writeFileSync(stamp, recipe);
  }
  const only = targets.flatMap((target) => ["--target", target]);
  await run(title, [cmake, "--build", folder, "--parallel", cores, ...only], options);
}

/** @param {...string} targets All the modules if there are none. */
export async function buildWasm(...targets) {
  // First, so that a machine that cannot get CMake hears so before the long download.
  await cmakeFolder();
  const { emcmake, env } = await emscripten();
  const title = "Building the wasm modules (the first time takes a few minutes)";
  await build("wasm", { title, wrapper: [emcmake], targets, env });
  // Embind types every string as "a string or bytes", even those that it returns.
  const folder = path.join(root, "build/wasm");
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".d.ts"))) {
    const types = readFileSync(path.join(folder, name), "utf8");
    writeFileSync(path.join(folder, name), types.replace(/(type EmbindString =).*/, "$1 string;"));
  }
}

/**
 * @param {"native" | "sanitize"} preset
 * @param {...string} targets Everything if there are none.
 */
export async function buildNative(preset, ...targets) {
  if (!process.env.CXX && !which("c++", "g++", "clang++")) {
    throw new Advice(
      "The native build needs a C++20 compiler. Install g++ 12 or clang 16, or newer.",
    );
  }
  if (conda) await nativeLibraries();
  const flags = conda ? [] : ["-DBLINDFOLD_FETCH=ON"];
  await build(preset, { title: `Building the ${preset} C++`, flags, targets });
}
