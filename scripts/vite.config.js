import path from "node:path";
import { defineConfig } from "vite";
import { elementAcrossOrigins } from "./lib/dev-element.js";
import { editorial } from "./lib/editorial.js";
import { inlineBuilds } from "./lib/inline.js";
import { describeInterface } from "./lib/interface.js";
import { preloadPuzzle } from "./lib/preload.js";
import { root } from "./lib/run.js";

const web = (/** @type {string} */ name) => path.join(root, "web", name);

export default defineConfig({
  root: web("."),
  base: "./",
  appType: "mpa",
  publicDir: path.join(root, "public"),
  cacheDir: path.join(root, "build/vite"),
  plugins: [
    editorial(),
    preloadPuzzle(),
    inlineBuilds(),
    describeInterface(),
    elementAcrossOrigins(),
  ],
  // Only a worker imports it, so Vite would find it in mid-export and reload the page.
  optimizeDeps: { include: ["gifenc"] },
  // Other origins may use the element, but only this machine's: the dev server also serves source.
  server: { fs: { allow: [root] } },
  build: {
    outDir: path.join(root, "dist"),
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: web("index.html"),
        embed: web("embed.html"),
        editorial: web("editorial.html"),
        blindfold: web("blindfold.ts"),
      },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) =>
          name === "blindfold" ? "blindfold.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
