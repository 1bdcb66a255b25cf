// The builds of the element that carry their wasm inside them, and so work wherever they are moved:
// standalone/<puzzle>.js for the self-contained files, and module/ for a user's own bundler.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root } from "./run.js";

const web = (/** @type {string} */ name) => path.join(root, "web", name);

/** The names in web/puzzles.ts, which Node cannot import. */
export function puzzleNames() {
  const lines = readFileSync(web("puzzles.ts"), "utf8").matchAll(/import\("\.\/(\w+)\/index/g);
  return [...lines].map(([, name]) => String(name));
}

/** @type {import("vite").Plugin} */
const packWasm = {
  name: "pack-wasm",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".wasm?url")) return;
    const wasm = readFileSync(id.replace("?url", ""));
    return `export default "${gzipSync(wasm, { level: 9 }).toString("base64")}"`;
  },
};

/**
 * @param {string} entry
 * @param {"es" | "iife"} format
 * @param {import("vite").InlineConfig} [more]
 */
async function bundle(entry, format, { plugins = [], define } = {}) {
  const results = await build({
    configFile: false,
    root: web("."),
    logLevel: "warn",
    define,
    plugins: [packWasm, ...plugins],
    // Under the dev server, Lit would otherwise come in its development build.
    resolve: { conditions: ["browser", "production"] },
    build: {
      write: false,
      target: "es2022",
      lib: { entry: web(entry), formats: [format], name: "blindfold", fileName: "blindfold" },
      rolldownOptions: {
        transform: { inject: { fetch: [web("share/inline/fetch.ts"), "fetchInline"] } },
        output: { minify: true },
      },
    },
  });
  return [results]
    .flat()
    .flatMap((result) => ("output" in result ? result.output : []))
    .filter((file) => file.type === "chunk");
}

/**
 * One puzzle as a classic script that can stand between script tags.
 * @param {string} name
 */
async function standaloneScript(name) {
  const others = puzzleNames()
    .filter((other) => other !== name)
    .map((other) => web(`${other}/index.ts`));
  const [script] = await bundle("share/inline/standalone.ts", "iife", {
    define: { OWN_PUZZLE: JSON.stringify(name) },
    plugins: [
      {
        name: "leave-out-other-puzzles",
        enforce: "pre",
        load: (id) => (others.includes(path.normalize(id)) ? "export {}" : undefined),
      },
    ],
  });
  return String(script?.code)
    .trim()
    .replace(/<(?=!--|\/?script)/gi, "\\x3c");
}

/** @returns {import("vite").Plugin} */
export function inlineBuilds() {
  return {
    name: "inline-builds",
    configureServer(server) {
      server.middlewares.use("/standalone", (request, response, next) => {
        const name = puzzleNames().find((each) => request.url === `/${each}.js`);
        if (!name) return next();
        response.setHeader("Content-Type", "text/javascript; charset=utf-8");
        standaloneScript(name).then((script) => response.end(script), next);
      });
    },
    async generateBundle() {
      const emit = (/** @type {string} */ fileName, /** @type {string} */ source) =>
        this.emitFile({ type: "asset", fileName, source });
      for (const name of puzzleNames()) emit(`standalone/${name}.js`, await standaloneScript(name));
      for (const { fileName, code } of await bundle("blindfold.ts", "es")) {
        emit(`module/${fileName}`, code);
      }
    },
  };
}
