// Makes the folder from which the Judge tab downloads Clang, its libraries and our runtime.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { cachedFolder, writePacked } from "./folder.js";
import { root } from "./run.js";
import { readSysroot, sysrootFile } from "./sysroot.js";

/** What libstdc++ still has, though the standard has dropped it. */
const DROPPED = [
  ...["17_REMOVED_BINDERS", "17_REMOVED_UNARY_BINARY_FUNCTION"],
  ...["17_REMOVED_AUTO_PTR", "20_REMOVED_NEGATORS", "20_REMOVED_TYPE_TRAITS"],
];
// A precompiled header works only under the flags that made it, so the page is told them.
const FLAGS = [
  ...["--target=wasm64-unknown-emscripten", "-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-w"],
  ...["-fwasm-exceptions", "-mllvm", "-wasm-use-legacy-eh", "-Xclang", "-fno-pch-timestamp"],
  "-nostdinc",
  ...["own", "system/compat", "system/c++/v1", "clang", "system"].map((name) => `-isystem${name}`),
  // As under GCC: an endless loop stays, these are accepted, and int64_t is a long.
  ...["-fno-finite-loops", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-invalid-constexpr"],
  ...["-Wno-reserved-user-defined-literal", "-Wno-missing-template-arg-list-after-template-kw"],
  ...["-U__INT64_TYPE__", "-D__INT64_TYPE__=long"],
  ...DROPPED.map((feature) => `-D_LIBCPP_ENABLE_CXX${feature}`),
  // With these instructions, memset would not be a call: see web/judge/runtime/memory.cpp.
  ...["-mno-bulk-memory", "-mno-bulk-memory-opt"],
];
const RUNTIME = "web/judge/runtime";
/** Where our headers are, by the name that a source includes. */
const HEADERS = {
  "__standard.h": "core/judge/include/bits/stdc++.h",
  "__prelude.h": `${RUNTIME}/prelude.h`,
  "bits/stdc++.h": `${RUNTIME}/stdc++.h`,
  "bits/stdint.h": `${RUNTIME}/fast_integers.h`,
  "semia.h": "core/semia/kit/semia.h",
  "spirit.h": "core/semia/kit/spirit.h",
};
const CLANG_FILES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];

/**
 * The texts of these files of the project, each under a new name.
 * @param {string[][]} files
 * @returns {Promise<Record<string, string>>}
 */
async function readAll(files) {
  const read = files.map(async ([name, file = ""]) => [
    name,
    await readFile(path.join(root, file), "utf8"),
  ]);
  return Object.fromEntries(await Promise.all(read));
}

/** @param {Record<string, string>} files By path. */
function treeOf(files) {
  /** @type {import("@yowasp/clang").Tree} */
  const tree = {};
  for (const [file, text] of Object.entries(files)) {
    let folder = tree;
    for (const name of file.split("/").slice(0, -1)) {
      folder[name] ??= {};
      folder = /** @type {typeof tree} */ (folder[name]);
    }
    folder[path.basename(file)] = text;
  }
  return tree;
}

/**
 * The precompiled prelude and the runtime's objects.
 * @param {string} script
 * @param {Record<string, string>} headers
 * @param {Record<string, string>} runtime
 */
async function precompile(script, headers, runtime) {
  /** @type {typeof import("@yowasp/clang")} */
  const { commands, runLLVM } = await import(pathToFileURL(script).href);
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const files = { ...treeOf(headers), ...runtime };
  /**
   * Through standard output, because the compiler's file system takes minutes over a large file.
   * @param {string[]} words
   */
  const compile = async (...words) => {
    /** @type {Uint8Array[]} */
    const pieces = [];
    const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && pieces.push(bytes.slice());
    const options = { stdout, decodeASCII: false, printLine: console.error };
    await commands["clang++"]([...FLAGS, ...words, "-o", "-"], files, options);
    return Buffer.concat(pieces);
  };
  /** @type {Record<string, Uint8Array>} */
  const built = {};
  for (const name of Object.keys(runtime).filter((file) => file.endsWith(".cpp"))) {
    // The optimiser would otherwise write calloc as a call to calloc.
    built[name.replace(/cpp$/, "o")] = await compile("-c", "-fno-builtin-malloc", name);
  }
  const header = ["-xc++-header", "-fpch-instantiate-templates", "own/__prelude.h"];
  return { ...built, "prelude.pch": await compile(...header) };
}

/**
 * The path of the folder. It is built once, into the user's cache.
 * @param {string} script The script of @yowasp/clang.
 */
export async function clangFolder(script) {
  const own = await readAll(Object.entries(HEADERS).map(([name, file]) => [`own/${name}`, file]));
  const names = (await readdir(path.join(root, RUNTIME))).sort();
  const runtime = await readAll(names.map((name) => [name, `${RUNTIME}/${name}`]));
  const code = await readFile(script);
  const recipe = [await readFile(import.meta.filename), await readFile(sysrootFile)];
  const inputs = [code, ...recipe, JSON.stringify([own, runtime])];
  return cachedFolder("compiler", inputs, async (folder) => {
    console.error("▸ Preparing the browser's C++ compiler (once, about a minute)");
    const { headers, libraries, imports } = readSysroot();
    const texts = { ...headers, ...own, "imports.txt": imports };
    const clang = CLANG_FILES.map(async (name) => [
      name,
      await readFile(path.join(path.dirname(script), name)),
    ]);
    await writePacked(folder, [code], {
      ...Object.fromEntries(await Promise.all(clang)),
      ...libraries,
      ...(await precompile(script, texts, runtime)),
      "setup.json": JSON.stringify({ flags: FLAGS, texts: treeOf(texts) }),
    });
  });
}
