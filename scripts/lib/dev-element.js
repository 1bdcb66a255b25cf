/**
 * Lets a page on another local origin use the dev server's /blindfold.js. Vite gives the wasm a
 * bare path, which such a page would look for on its own server.
 * @returns {import("vite").Plugin}
 */
export function elementAcrossOrigins() {
  return {
    name: "element-across-origins",
    apply: "serve",
    transform: {
      order: "post",
      filter: { id: /\.wasm\?(.*&)?url/ },
      handler: (code) =>
        code.replace(/export default (".*")/, "export default import.meta.resolve($1)"),
    },
  };
}
