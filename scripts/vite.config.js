import path from "node:path";
import { defineConfig } from "vite";
import { ownChunkLoader } from "./lib/chunks.js";
import { compilerPlugin } from "./lib/compiler.js";
import { elementAcrossOrigins } from "./lib/dev-element.js";
import { editorial } from "./lib/editorial.js";
import { inlineBuilds } from "./lib/inline.js";
import { describeInterface } from "./lib/interface.js";
import { preloadPuzzle } from "./lib/preload.js";
import { root } from "./lib/run.js";

const web = (/** @type {string} */ name) => path.join(root, "web", name);

/** What every puzzle downloads, beside the element's shell. */
const PLAYER = /node_modules\/lit|\/web\/(player\/(?!pad)|board\/|words\/(en|ko))|common\/notes/;

export default defineConfig({
  root: web("."),
  base: "./",
  appType: "mpa",
  publicDir: path.join(root, "public"),
  cacheDir: path.join(root, "build/vite"),
  plugins: [
    editorial(),
    preloadPuzzle(),
    ownChunkLoader(),
    inlineBuilds(),
    describeInterface(),
    elementAcrossOrigins(),
    compilerPlugin(),
  ],
  // Only a worker imports these, so Vite would find them in mid-task and reload the page.
  optimizeDeps: { include: ["gifenc", "@bjorn3/browser_wasi_shim"] },
  server: {
    // Other origins may use the element, but only this machine's: the dev server also serves source.
    fs: { allow: [root] },
    // The linker rewrites a module's wasm several times, and its script once, at the end.
    watch: { ignored: ["**/*.wasm"] },
  },
  worker: { rolldownOptions: { checks: { pluginTimings: false } } },
  build: {
    outDir: path.join(root, "dist"),
    emptyOutDir: true,
    target: "es2022",
    // Slower than the default, and half a kilobyte smaller on Semia's page.
    minify: "terser",
    terserOptions: { compress: { passes: 2 } },
    assetsInlineLimit: 0,
    // The Judge tab's editor is one large chunk, which nothing else downloads.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: web("index.html"),
        embed: web("embed.html"),
        editorial: web("editorial.html"),
        blindfold: web("blindfold.ts"),
      },
      checks: { pluginTimings: false },
      preserveEntrySignatures: "allow-extension",
      output: {
        // Over HTTP/1.1 a browser makes six requests at once, and a seventh costs a round trip.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: "player", test: PLAYER }],
        },
        entryFileNames: ({ name }) =>
          name === "blindfold" ? "blindfold.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
