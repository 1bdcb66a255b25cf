// Provides `compiler/`, the folder beside index.html from which the Judge tab downloads Clang, and
// `compiler/python/`, from which it downloads Pyodide.
import { cp, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import sirv from "sirv";
import { clangFolder } from "./clang.js";
import { cachedFolder, writePacked } from "./folder.js";
import { root } from "./run.js";
import { buildSysroot } from "./sysroot.js";

const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {string} script Pyodide's loader. */
async function pythonFolder(script) {
  const beside = (/** @type {string} */ name) => readFile(path.join(path.dirname(script), name));
  const scripts = [await readFile(script), await beside("pyodide.asm.mjs")];
  const inputs = [...scripts, await readFile(import.meta.filename)];
  return cachedFolder("python", inputs, async (folder) => {
    const files = PYODIDE_FILES.map(async (name) => [name, await beside(name)]);
    await writePacked(folder, scripts, Object.fromEntries(await Promise.all(files)));
  });
}

/** Each is made from a script of an npm package, and has its place below `compiler/`. */
const PYTHON = { module: "pyodide/pyodide.mjs", prefix: "/python", make: pythonFolder };
const CLANG = { module: "@yowasp/clang", prefix: "", make: clangFolder };

/**
 * The path of a module that is installed for this package or the current folder.
 * @param {string} module
 */
function find(module) {
  try {
    return createRequire(import.meta.url).resolve(module, { paths: [root, process.cwd()] });
  } catch {
    return undefined;
  }
}

/**
 * Answers requests below `compiler/`, whose URL has that prefix taken off. The first one for a
 * folder builds it. Without its npm package the answer is 404, and the page says how to add it.
 * @param {() => Promise<void>} [beforeClang]
 * @returns {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => Promise<void>}
 */
export function serveCompiler(beforeClang) {
  /** @type {Map<typeof CLANG, Promise<import("sirv").RequestHandler>>} */
  const servers = new Map();
  return async (request, response) => {
    const tool = request.url?.startsWith(`${PYTHON.prefix}/`) ? PYTHON : CLANG;
    const script = find(tool.module);
    if (!script) return void response.writeHead(404).end();
    const start = async () => {
      if (tool === CLANG) await beforeClang?.();
      return sirv(await tool.make(script));
    };
    const server = servers.get(tool) ?? start();
    servers.set(tool, server);
    request.url = request.url?.slice(tool.prefix.length);
    try {
      (await server)(request, response);
    } catch (error) {
      servers.delete(tool);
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
      server.middlewares.use("/compiler", serveCompiler(buildSysroot));
    },
    async writeBundle({ dir = "" }) {
      await buildSysroot();
      for (const { module, prefix, make } of [CLANG, PYTHON]) {
        const script = find(module);
        if (!script) return this.error(`${module} is missing. Run npm install.`);
        await cp(await make(script), path.join(dir, "compiler", prefix), { recursive: true });
      }
    },
  };
}
