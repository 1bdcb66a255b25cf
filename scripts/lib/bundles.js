// The element goes into other people's pages, so it and its puzzles are built in Vite's library mode,
// which adds nothing to a page. They share no chunk, so a cached blindfold.js cannot break a puzzle.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { puzzleNames } from "../../web/puzzles.ts";
import { bundleNotices, noteModules } from "./notices.js";
import { root } from "./run.js";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */
/** @typedef {{path: string, wasm: string, parts: Record<string, string[]>}} Folder */
/** @typedef {Record<string, Record<"lean" | "full", Folder>>} Folders */
/** @typedef {Map<string, string | Uint8Array>} Files By their path in dist/. */

const web = (/** @type {string} */ name) => path.join(root, "web", name);
const wasmPath = (/** @type {string} */ name) => path.join(root, `build/wasm/${name}.wasm`);

/** Syntax is lowered for these, and web/delivery/head.ts names them to a reader who has less. */
const OLDEST_BROWSERS = ["Safari 16.4", "Chrome 111", "Firefox 121"];

/** @satisfies {import("vite").BuildOptions} */
export const commonOptions = {
  target: OLDEST_BROWSERS.map((name) => name.replace(" ", "").toLowerCase()),
};

/**
 * @param {string} name
 * @param {(rest: string) => string} write Gives the code of `virtual:<name><rest>`.
 * @returns {import("vite").Plugin}
 */
function virtualModule(name, write) {
  const prefix = `virtual:${name}`;
  return {
    name: prefix,
    resolveId: { filter: { id: new RegExp(`^${prefix}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${prefix}`) },
      handler: (id) => write(id.slice(prefix.length + 1)),
    },
  };
}

/** The dev server's, until a build replaces it. */
let downloader = "recording/download.ts";

/**
 * @param {string} toRoot
 * @param {() => Folders} folders
 */
const puzzleFolders = (toRoot, folders) =>
  virtualModule(
    "puzzle-folders",
    () =>
      `export const root = "${toRoot}", downloader = "${downloader}", folders = ${JSON.stringify(folders())};`,
  );

/** @param {readonly string[]} names */
const puzzleBundles = (names) =>
  virtualModule("puzzle-bundles", (rest) => {
    if (!rest) {
      const rows = names.map((name) => `${name}: () => import("virtual:puzzle-bundles/${name}")`);
      return `export const bundles = { ${rows.join(", ")} };`;
    }
    const name = rest.slice(1);
    const wasm = gzipSync(readFileSync(wasmPath(name)), { level: 9 }).toString("base64");
    return `export { load } from "/${name}/index.ts"; export const wasm = "${wasm}";`;
  });

/**
 * @param {string} entry
 * @param {import("vite").InlineConfig & {target?: string, output?: import("vite").Rolldown.OutputOptions}} config
 * @returns {Promise<Chunk[]>} The entry's first.
 */
async function library(entry, { output, target, plugins = [], resolve, ...config }) {
  const results = await build({
    configFile: false,
    root: web("."),
    publicDir: false,
    logLevel: "warn",
    plugins: [noteModules(), ...plugins],
    // Under the dev server, Lit would otherwise come in its development build.
    resolve: { conditions: ["browser", "production"], ...resolve },
    build: {
      ...commonOptions,
      target: target ?? commonOptions.target,
      write: false,
      lib: { entry: web(entry), formats: ["es"], fileName: "blindfold" },
      rolldownOptions: {
        checks: { pluginTimings: false },
        preserveEntrySignatures: "allow-extension",
        // Library mode leaves the whitespace in, unless told otherwise.
        output: { minify: true, comments: false, ...output },
      },
    },
    ...config,
  });
  return [results]
    .flat()
    .flatMap((result) => ("output" in result ? result.output : []))
    .filter((file) => file.type === "chunk");
}

/**
 * Adds a puzzle's folder to `files`.
 * @param {string} name
 * @param {"lean" | "full"} mode
 * @param {Files} files
 * @returns {Promise<Folder>}
 */
async function buildFolder(name, mode, files) {
  const module = mode === "lean" ? `${name}_lean` : name;
  const resolve = { alias: { [`#wasm/${name}.js`]: path.join(root, `build/wasm/${module}.js`) } };
  const output = { entryFileNames: "[name].js", chunkFileNames: "[name].js" };
  const chunks = await library(`${name}/index.ts`, { output, mode, resolve });
  const wasm = readFileSync(wasmPath(module));
  const hash = chunks.reduce(
    (all, { code }) => all.update(code),
    createHash("sha256").update(wasm),
  );
  const folder = `assets/${name}-${mode}-${hash.digest("hex").slice(0, 8)}/`;
  for (const { fileName, code } of chunks) files.set(folder + fileName, code);
  files.set(`${folder}core.wasm`, wasm);
  const parts = chunks
    .filter((chunk) => chunk.isEntry || chunk.isDynamicEntry)
    .map((chunk) => [chunk.name, [chunk.fileName, ...chunk.imports]]);
  return { path: folder, wasm: `${folder}core.wasm`, parts: Object.fromEntries(parts) };
}

/** @param {string} name */
async function standaloneScript(name) {
  const [script] = await library("delivery/standalone.ts", {
    define: { OWN_PUZZLE: JSON.stringify(name) },
    plugins: [puzzleBundles([name])],
    output: { codeSplitting: false },
  });
  const notices = bundleNotices(script?.moduleIds ?? []).replaceAll("*/", "* /");
  return `/*!\n${notices}\n*/\n${script?.code}`;
}

/** @param {boolean} isPlayground */
export async function headScript(isPlayground) {
  const [script] = await library("delivery/head.ts", {
    define: {
      OLDEST_BROWSERS: JSON.stringify(OLDEST_BROWSERS.join(", ")),
      IS_PLAYGROUND: isPlayground,
    },
    plugins: [puzzleFolders("./", () => folders)],
    target: "es2015",
  });
  return `{${script?.code.trim()}}`;
}

/** @type {Folders} The dev server's, until a build replaces them. */
export const folders = Object.fromEntries(
  puzzleNames.map((name) => {
    const full = { path: `${name}/`, wasm: `@fs${wasmPath(name)}`, parts: { index: ["index.ts"] } };
    return [name, { lean: full, full }];
  }),
);

/**
 * Adds the element, in all its forms, to the build of the pages.
 * @returns {import("vite").Plugin[]}
 */
export function elementBundles() {
  /** @type {Files} */
  const files = new Map();
  return [
    // The pages' scripts are one folder down, in assets/, and so is its importer in the source.
    puzzleFolders("../", () => folders),
    {
      name: "serve-standalone",
      configureServer(server) {
        server.middlewares.use("/standalone", (request, response, next) => {
          const name = puzzleNames.find((each) => request.url?.startsWith(`/${each}.js`));
          if (!name) return next();
          response.setHeader("Content-Type", "text/javascript; charset=utf-8");
          standaloneScript(name).then((script) => response.end(script), next);
        });
      },
    },
    {
      name: "build-element",
      apply: "build",
      async buildStart() {
        for (const name of puzzleNames) {
          const lean = await buildFolder(name, "lean", files);
          folders[name] = { lean, full: await buildFolder(name, "full", files) };
          files.set(`standalone/${name}.js`, await standaloneScript(name));
        }
        const [script] = await library("recording/download.ts", {});
        downloader = "recording.js";
        files.set(downloader, script?.code ?? "");
        const hosted = library("blindfold.ts", { plugins: [puzzleFolders("./", () => folders)] });
        for (const { fileName, code } of await hosted) files.set(fileName, code);
        const module = library("delivery/module.ts", { plugins: [puzzleBundles(puzzleNames)] });
        for (const { fileName, code } of await module) files.set(`module/${fileName}`, code);
      },
      generateBundle() {
        for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
      },
    },
  ];
}

/**
 * Adds a page that shares no chunk with the others, so that it and they each have a single script.
 * @param {string} page
 * @param {import("vite").Plugin[]} plugins
 * @returns {import("vite").Plugin}
 */
export const pageApart = (page, plugins) => ({
  name: "page-apart",
  apply: "build",
  async generateBundle() {
    const result = await build({
      configFile: false,
      root: web("."),
      base: "./",
      logLevel: "warn",
      plugins: [puzzleFolders("../", () => folders), noteModules(), ...plugins],
      build: {
        ...commonOptions,
        write: false,
        modulePreload: false,
        rolldownOptions: { input: web(page), checks: { pluginTimings: false } },
      },
    });
    for (const file of /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output) {
      const source = file.type === "chunk" ? file.code : file.source;
      this.emitFile({ type: "asset", fileName: file.fileName, source });
    }
  },
});
