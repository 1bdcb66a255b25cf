// Gathers Emscripten's 64-bit headers and libraries, which the Judge tab's Clang builds against.
// They are kept in one file that the npm package carries, so that its users need no Emscripten.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { copyFile, mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { cachedFolder } from "./folder.js";
import { root, run } from "./run.js";
import { emscripten } from "./tools.js";

/**
 * @typedef {object} Sysroot
 * @property {Record<string, string>} headers By path.
 * @property {Record<string, Uint8Array>} libraries By file name, in the order to link them.
 * @property {string} imports The names of what the libraries leave to their host, one on a line.
 */

export const sysrootFile = path.join(root, "build/sysroot.br");

const LIBRARIES = [
  ...["libprintf_long_double", "libstandalonewasm-memgrow", "libstubs", "libc", "libdlmalloc"],
  ...["libcompiler_rt-legacysjlj", "libc++-legacyexcept", "libc++abi-legacyexcept"],
  "libunwind-legacyexcept",
];
/** Not those for graphics, networks or x86. */
const LIBRARY_HEADERS = /^((sys|bits|wasi|c\+\+)\/.*|compat\/(?!.*(intrin|neon)).*|[^/]+\.h)$/;
const COMPILER_HEADERS = /^(_*std\w+|__float_\w+|float|limits|inttypes|iso646|unwind)\.h$/;

/**
 * @param {string} folder
 * @param {RegExp} wanted
 * @param {string} prefix
 */
function headersIn(folder, wanted, prefix) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => wanted.test(name) && statSync(path.join(folder, name)).isFile())
    .sort()
    .map((name) => [`${prefix}/${name}`, readFileSync(path.join(folder, name), "utf8")]);
}

/**
 * @param {(tool: string, ...words: string[]) => string} ask Runs one of Emscripten's programs.
 * @param {string} scratch A folder.
 * @returns {Sysroot}
 */
function gather(ask, scratch) {
  const sysroot = path.join(ask("em-config", "CACHE"), "sysroot");
  const llvm = (/** @type {string} */ name) => path.join(ask("em-config", "LLVM_ROOT"), name);
  const archives = LIBRARIES.map((name) => path.join(sysroot, `lib/wasm64-emscripten/${name}.a`));
  const stripped = archives.map((archive) => {
    const copy = path.join(scratch, "stripped.a");
    ask(llvm("llvm-strip"), "--strip-debug", archive, "-o", copy);
    return [path.basename(archive), readFileSync(copy)];
  });
  const unresolved = ask(
    llvm("llvm-nm"),
    "--undefined-only",
    "--quiet",
    "--format=just-symbols",
    ...archives,
  );
  const builtIn = path.join(ask("emcc", "-print-resource-dir"), "include");
  return {
    headers: Object.fromEntries([
      ...headersIn(path.join(sysroot, "include"), LIBRARY_HEADERS, "system"),
      ...headersIn(builtIn, COMPILER_HEADERS, "clang"),
    ]),
    libraries: Object.fromEntries(stripped),
    imports: [...new Set(unresolved.match(/^(?!_Z|(__)?main)\w+$/gm))].join("\n"),
  };
}

/** Writes `sysrootFile`. */
export async function buildSysroot() {
  const { emcmake, env } = await emscripten();
  const tool = (/** @type {string} */ name) =>
    path.isAbsolute(name) ? name : emcmake.replace(/emcmake$/, name);
  /** @type {Parameters<typeof gather>[0]} */
  const ask = (name, ...words) =>
    execFileSync(tool(name), words, { env: { ...process.env, ...env }, maxBuffer: 1e8 })
      .toString()
      .trim();
  const inputs = [ask("emcc", "-dumpversion"), await readFile(import.meta.filename)];
  const folder = await cachedFolder("sysroot", inputs, async (scratch) => {
    const title = "Building the 64-bit libraries of the Judge tab (once, a minute or two)";
    await run(title, [tool("embuilder"), "--wasm64", "build", ...LIBRARIES], { env });
    const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
    const packed = brotliCompressSync(serialize(gather(ask, scratch)), { params });
    writeFileSync(path.join(scratch, "sysroot.br"), packed);
  });
  await mkdir(path.dirname(sysrootFile), { recursive: true });
  await copyFile(path.join(folder, "sysroot.br"), sysrootFile);
}

/** @returns {Sysroot} */
export const readSysroot = () => deserialize(brotliDecompressSync(readFileSync(sysrootFile)));
