// Makes `compiler/`, the folder beside index.html from which the Judge tab downloads Clang.
// web/judge/engine/download.ts reads it.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import sirv from "sirv";
import { root } from "./run.js";
import { cache } from "./tools.js";

// A precompiled header works only under the flags that made it, so the page is told them.
const FLAGS = [
  ...["-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-w", "-Iinclude", "-Xclang", "-fno-pch-timestamp"],
  // As under GCC: an endless loop stays, and these are accepted.
  ...["-fno-finite-loops", "-Wno-c++11-narrowing", "-Wno-register"],
  ...["-Wno-reserved-user-defined-literal", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
  // Without these, merely including <csignal> and its like is an error.
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_MMAN"],
];
const HEADERS = {
  "standard.h": "core/judge/include/bits/stdc++.h",
  "semia.h": "core/semia/kit/semia.h",
  "spirit.h": "core/semia/kit/spirit.h",
  "prelude.h": "web/judge/runtime/prelude.h",
  "bits/stdc++.h": "web/judge/runtime/stdc++.h",
  "host.hpp": "web/judge/runtime/host.hpp",
};
const OBJECTS = {
  "common.o": "web/judge/runtime/common.cpp",
  "entries.o": "web/judge/runtime/entries.cpp",
  "heap.o": "web/judge/runtime/heap.cpp",
};
const CLANG_FILES = [
  ...["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"],
  "llvm-resources.tar",
];

/** The project's files that `compilerFolder` reads. "files" in package.json must cover them. */
const compilerSources = [
  "scripts/lib/compiler.js",
  ...Object.values(HEADERS),
  ...Object.values(OBJECTS),
];

/** @param {string} file Relative to the project. */
const readSource = (file) => readFile(path.join(root, file));

/** @param {...(string | Uint8Array)} parts */
function hashOf(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** The script of the @yowasp/clang that is installed for this package or the current folder. */
function findClang() {
  try {
    const paths = [root, process.cwd()];
    return createRequire(import.meta.url).resolve("@yowasp/clang", { paths });
  } catch {
    return undefined;
  }
}

/**
 * Our headers, the precompiled prelude and the runtime's objects, by their paths under the compiler.
 * @param {string} script
 */
async function buildSupport(script) {
  /** @type {typeof import("@yowasp/clang")} */
  const { commands, runLLVM } = await import(pathToFileURL(script).href);
  await runLLVM(undefined, {}, { fetchProgress() {} });
  /** @type {Record<string, Uint8Array>} */
  const support = {};
  /** @type {Record<string, Uint8Array>} */
  const include = {};
  for (const [name, file] of Object.entries(HEADERS)) {
    support[`include/${name}`] = include[name] = await readSource(file);
  }
  /**
   * Through standard output, because the compiler's file system takes minutes over a large file.
   * @param {string[]} words
   * @param {import("@yowasp/clang").Tree} [files]
   */
  const compile = async (words, files) => {
    /** @type {Uint8Array[]} */
    const pieces = [];
    const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && pieces.push(bytes.slice());
    const options = { stdout, decodeASCII: false, printLine: console.error };
    await commands["clang++"]([...FLAGS, ...words, "-o", "-"], { include, ...files }, options);
    return Buffer.concat(pieces);
  };
  const header = ["-xc++-header", "-fpch-instantiate-templates", "include/prelude.h"];
  support["prelude.pch"] = await compile(header);
  for (const [name, file] of Object.entries(OBJECTS)) {
    // The optimiser would otherwise write calloc as a call to calloc.
    const words = ["-c", "-fno-builtin-malloc", "runtime.cpp"];
    support[name] = await compile(words, { "runtime.cpp": await readSource(file) });
  }
  return support;
}

/**
 * @param {string} folder
 * @param {string} script
 */
async function fill(folder, script) {
  /**
   * Not named .gz, which some servers would unpack on the way and others not.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  const pack = async (name, bytes) => {
    const packed = await promisify(gzip)(bytes);
    const file = `${path.basename(name).replaceAll("+", "p")}.${hashOf(packed)}.bin`;
    await writeFile(path.join(folder, file), packed);
    return { name, file, bytes: packed.length };
  };
  const packClang = async (/** @type {string} */ name) =>
    pack(name, await readFile(path.join(path.dirname(script), name)));
  const clang = await Promise.all(CLANG_FILES.map(packClang));
  const built = Object.entries(await buildSupport(script));
  const support = await Promise.all(built.map(([name, bytes]) => pack(name, bytes)));
  const code = await readFile(script);
  const manifest = { script: `clang.${hashOf(code)}.js`, flags: FLAGS, clang, support };
  await writeFile(path.join(folder, manifest.script), code);
  await writeFile(path.join(folder, "manifest.json"), JSON.stringify(manifest));
}

/**
 * The path of a folder to serve as `compiler/`. It is built once, into the user's cache folder.
 * @param {string} script What `findClang` gives.
 */
async function compilerFolder(script) {
  const sources = await Promise.all(compilerSources.map(readSource));
  const folder = path.join(cache, `compiler-${hashOf(await readFile(script), ...sources)}`);
  if (existsSync(folder)) return folder;
  console.error("▸ Preparing the browser's C++ compiler (once, about a minute)");
  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(`${folder}-`);
  try {
    await fill(scratch, script);
    // Another build may have got there first.
    if (!existsSync(folder)) await rename(scratch, folder);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return folder;
}

/**
 * Answers requests below `compiler/`, whose URL has that prefix taken off. The first one builds the
 * folder. Without @yowasp/clang the answer is 404, and the page says how to add it.
 * @returns {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => Promise<void>}
 */
export function serveCompiler() {
  /** @type {Promise<import("sirv").RequestHandler> | undefined} */
  let files;
  return async (request, response) => {
    const script = findClang();
    if (!script) return void response.writeHead(404).end();
    files ??= compilerFolder(script).then((folder) => sirv(folder));
    try {
      (await files)(request, response);
    } catch (error) {
      files = undefined;
      console.error(error);
      response.writeHead(500).end();
    }
  };
}

/** @returns {import("vite").Plugin} */
export function compilerPlugin() {
  return {
    name: "blindfold-compiler",
    config: () => ({ worker: { format: "es" } }),
    configureServer(server) {
      server.middlewares.use("/compiler", serveCompiler());
    },
    async writeBundle({ dir = "" }) {
      const script = findClang();
      if (!script) return this.error("@yowasp/clang is missing. Run npm install.");
      const folder = await compilerFolder(script);
      await cp(folder, path.join(dir, "compiler"), { recursive: true });
    },
  };
}
