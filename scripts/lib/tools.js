// Finds or installs what the build needs. What it installs goes into the user's cache folder, so
// that a second clone reuses it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { Advice, root, run, which } from "./run.js";

// Exactly this one: from 4.0.13, the link refuses the flags in wasm/CMakeLists.txt.
const EMSCRIPTEN = "4.0.9";
// conda-forge's Emscripten brings Binaryen 117, which cannot link at -O2 or above.
const BINARYEN = "121";

export const cache = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), ".cache"),
  "blindfold",
);
export const conda = which("micromamba", "mamba", "conda");

/**
 * Installs into a folder of the cache, once. An install that was interrupted starts again.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} install
 */
async function cached(name, install) {
  const folder = path.join(cache, name);
  const stamp = path.join(folder, ".complete");
  if (existsSync(stamp)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  await install(folder);
  writeFileSync(stamp, "");
  return folder;
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
function fromConda(name, packages) {
  return cached(name, (folder) => {
    if (!conda) {
      throw new Advice(
        `Installing ${packages.join(", ")} needs micromamba, mamba or conda on the PATH.`,
      );
    }
    return run(
      `Installing ${packages.join(", ")} (once)`,
      [
        conda,
        "create",
        "-y",
        "-p",
        folder,
        "--override-channels",
        "-c",
        "conda-forge",
        ...packages,
      ],
      { advice: `Check your network and the free space in ${cache}, then run this again.` },
    );
  });
}

/**
 * The version of a program on the PATH, or "" if there is none.
 * @param {string} program
 */
const versionOf = (program) =>
  spawnSync(program, ["--version"], { encoding: "utf8" }).stdout?.match(/\d+\.\d+\.\d+/)?.[0] ?? "";

/** Every script of the build starts with this. */
export async function npmPackages() {
  if (process.platform === "win32") {
    throw new Advice("Blindfold does not build on Windows itself. Use WSL, and run this there.");
  }
  const { packages } = JSON.parse(readFileSync(path.join(root, "package-lock.json"), "utf8"));
  const current = Object.keys({
    ...packages[""].dependencies,
    ...packages[""].devDependencies,
  }).every((name) => {
    const manifest = path.join(root, "node_modules", name, "package.json");
    return (
      existsSync(manifest) &&
      JSON.parse(readFileSync(manifest, "utf8")).version ===
        packages[`node_modules/${name}`].version
    );
  });
  if (current) return;
  await run("Installing npm packages", ["npm", "ci", "--ignore-scripts", "--include=dev"], {
    advice: "Check your network, then run this again.",
  });
}

/** The folder that holds cmake and ctest. */
export async function cmakeFolder() {
  const recent = versionOf("cmake").localeCompare("3.25", "en", { numeric: true }) >= 0;
  if (recent && which("make")) return path.dirname(which("cmake") ?? "");
  return path.join(await fromConda("cmake-1", ["cmake", "make"]), "bin");
}

/** @returns {Promise<{emcmake: string, env: NodeJS.ProcessEnv}>} */
export async function emscripten() {
  if (versionOf("emcc") === EMSCRIPTEN) return { emcmake: which("emcmake") ?? "emcmake", env: {} };
  if (conda) {
    const prefix = await fromConda(`emscripten-${EMSCRIPTEN}`, [`emscripten=${EMSCRIPTEN}`]);
    const binaryen = await fromConda(`binaryen-${BINARYEN}`, [`binaryen=${BINARYEN}`]);
    const bin = path.join(prefix, "bin");
    // The prefix has its own Node and Python, so it is on the PATH of the wasm build alone.
    const PATH = [bin, process.env.PATH].join(path.delimiter);
    return { emcmake: path.join(bin, "emcmake"), env: { PATH, EM_BINARYEN_ROOT: binaryen } };
  }
  const emsdk = await cached(`emsdk-${EMSCRIPTEN}`, async (folder) => {
    const advice = `Put Emscripten ${EMSCRIPTEN} or micromamba on the PATH, then run this again.`;
    const repository = "https://github.com/emscripten-core/emsdk.git";
    const clone = ["git", "clone", "--depth=1", `--branch=${EMSCRIPTEN}`, repository, folder];
    await run("Downloading emsdk", clone, { advice });
    for (const verb of ["install", "activate"]) {
      await run(`emsdk ${verb}`, [path.join(folder, "emsdk"), verb, EMSCRIPTEN], { advice });
    }
  });
  return { emcmake: path.join(emsdk, "upstream/emscripten/emcmake"), env: {} };
}

/** The native build's libraries, where core/libraries.cmake looks for them. */
export const nativeLibraries = () =>
  fromConda("libraries-1", ["cli11=2", "nlohmann_json=3", "gtest=1"]);

/** The folder that holds clang-format, clang-tidy and actionlint. Pinned: versions disagree. */
export async function linterFolder() {
  return path.join(
    await fromConda("linters-2", ["clang-tools=22.1.0", "clang-22", "python", "actionlint=1"]),
    "bin",
  );
}
