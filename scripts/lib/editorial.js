import { readFile } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { cutFunction, highlighted } from "./listing.js";
import { root } from "./run.js";

const web = path.join(root, "web");
const INCLUDE = /<!-- include (.+?) -->/g;

/**
 * Puts web/editorial.html together. In it, `<!-- include FILE -->`, with a path from web/, stands for
 * - a part of the article, if FILE is HTML;
 * - an inline script, if it is TypeScript;
 * - a highlighted listing, if it is C++: the functions named after FILE, or else all of it.
 * @returns {import("vite").Plugin}
 */
export function editorial() {
  return {
    name: "editorial",
    transformIndexHtml: {
      order: "pre",
      handler: (html, { filename }) =>
        path.basename(filename) === "editorial.html" ? expanded(html) : html,
    },
    // Included files are not in the module graph, so the dev server would not notice them.
    handleHotUpdate({ file, server }) {
      if (file.includes("/web/editorial/")) server.ws.send({ type: "full-reload" });
    },
  };
}

/**
 * @param {string} html
 * @returns {Promise<string>}
 */
export async function expanded(html) {
  // Splitting on a pattern with a group leaves what it captured at the odd places.
  const parts = html.split(INCLUDE).map((part, index) => (index % 2 ? included(part) : part));
  return (await Promise.all(parts)).join("");
}

/** @param {string} directive */
async function included(directive) {
  const [name = "", ...functions] = directive.split(" ");
  const file = path.join(web, name);
  if (name.endsWith(".ts")) return `<script>${await bundled(file)}</script>`;
  const text = (await readFile(file, "utf8")).replaceAll("\r\n", "\n");
  return name.endsWith(".html") ? expanded(text) : listing(file, text, functions);
}

/**
 * @param {string} file
 * @param {string} source
 * @param {string[]} functions
 */
function listing(file, source, functions) {
  const shown = path.relative(root, file).replaceAll(path.sep, "/");
  const cuts = functions.map((name) => {
    const cut = cutFunction(source, name);
    if (!cut) throw new Error(`The editorial shows ${name}, which ${shown} does not define.`);
    return cut;
  });
  const code = highlighted(cuts.join("\n\n") || source);
  return `<figure class="listing"><figcaption>${shown}</figcaption><pre tabindex="0"><code>${code}</code></pre></figure>`;
}

/** @param {string} entry */
async function bundled(entry) {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, rolldownOptions: { input: entry, output: { format: "iife" } } },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output[0].code.trim();
}
