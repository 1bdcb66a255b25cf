#!/usr/bin/env node
// npx blindfold-playground: serves the site that came in the package.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { serveCompiler } from "./lib/compiler.js";
import { Advice, root } from "./lib/run.js";
import { serve } from "./lib/serve.js";

const PORT = "5180";
const HELP = `Usage: blindfold-playground [--port N]

Serves the Blindfold playground to this machine alone, until Ctrl-C.

  -p, --port N   the port (${PORT}); 0 takes any free one
  -h, --help     print this text
  -v, --version  print the version

The Judge tab needs a package for each language: npm install @yowasp/clang pyodide`;

/**
 * @param {string} cause
 * @returns {never}
 */
function refuse(cause) {
  console.error(`✗ ${cause}\nSee blindfold-playground --help.`);
  process.exit(2);
}

function options() {
  try {
    return parseArgs({
      options: {
        port: { type: "string", short: "p", default: PORT },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    }).values;
  } catch (error) {
    refuse(/** @type {Error} */ (error).message);
  }
}

/** @returns {import("node:http").RequestListener} */
function site() {
  const dist = path.join(root, "dist");
  if (!existsSync(dist)) throw new Advice("The site has not been built. Run npm run build.");
  const files = sirv(dist, { etag: true });
  const compiler = serveCompiler();
  return (request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (!request.url?.startsWith("/compiler/")) return files(request, response);
    request.url = request.url.slice("/compiler".length);
    compiler(request, response);
  };
}

/** @param {string} port */
async function start(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    refuse(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  const { origin } = await serve(site(), Number(port)).catch((error) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new Advice(`Port ${port} ${cause}. Choose another with --port N, or any with --port 0.`);
  });
  console.log(`Blindfold is at ${origin}/`);
}

const { port, help, version } = options();
if (help) console.log(HELP);
else if (version)
  console.log(JSON.parse(readFileSync(path.join(root, "package.json"), "utf8")).version);
else await start(port);
