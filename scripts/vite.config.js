import path from "node:path";
import { defineConfig } from "vite";
import { commonOptions, elementBundles, pageApart } from "./lib/bundles.js";
import { compilerPlugin } from "./lib/compiler.js";
import { editorial } from "./lib/editorial.js";
import { pageHeads } from "./lib/heads.js";
import { noteModules, writeNotices } from "./lib/notices.js";
import { root } from "./lib/run.js";
import { packageTypes } from "./lib/types.js";

const web = (/** @type {string} */ name) => path.join(root, "web", name);

export default defineConfig({
  root: web("."),
  base: "./",
  appType: "mpa",
  publicDir: path.join(root, "public"),
  cacheDir: path.join(root, "build/vite"),
  plugins: [
    editorial(),
    elementBundles(),
    pageHeads(),
    pageApart("embed.html", [pageHeads()]),
    packageTypes(),
    compilerPlugin(),
    noteModules(),
    writeNotices(),
  ],
  // Only a worker imports these, so Vite would find them in mid-task and reload the page.
  optimizeDeps: { include: ["gifenc"] },
  server: {
    // Other origins may use the element, but only this machine's: the dev server also serves source.
    fs: { allow: [root] },
    // The linker rewrites a module's wasm several times, and its script once, at the end.
    watch: { ignored: ["**/*.wasm"] },
  },
  worker: { plugins: () => [noteModules()], rolldownOptions: { checks: { pluginTimings: false } } },
  build: {
    outDir: path.join(root, "dist"),
    emptyOutDir: true,
    ...commonOptions,
    assetsInlineLimit: 0,
    // The Judge tab's editor is one large chunk, which nothing else downloads.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: web("index.html"),
        editorial: web("editorial.html"),
      },
      checks: { pluginTimings: false },
    },
  },
});
