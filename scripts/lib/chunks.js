// The second is for `import(…).then(…)`, whose result is not the module itself.
const HELPER = `import { loadChunk } from "/element/chunks.ts";
export const __vitePreload = loadChunk;
export const __vitePreloadThunk = (load, files, base) =>
  loadChunk(load, files, base, false).then((thunk) => thunk());`;

/**
 * Sends dynamic imports through web/element/chunks.ts.
 * @returns {import("vite").Plugin}
 */
export function ownChunkLoader() {
  return {
    name: "own-chunk-loader",
    apply: "build",
    enforce: "pre",
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (file, needed, { hostType }) =>
            hostType === "js" ? [...new Set([file, ...needed])] : needed,
        },
      },
    }),
    load: {
      filter: { id: /^\0vite\/preload-helper/ },
      handler: () => HELPER,
    },
  };
}
