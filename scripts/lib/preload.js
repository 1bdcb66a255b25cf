import path from "node:path";
import { folders } from "./bundles.js";

/**
 * Left alone, a page would learn of its puzzle's files only from its own script, a round trip later.
 * This puts a few lines in the page's head that ask for them at once.
 * @returns {import("vite").Plugin}
 */
export function preloadPuzzle() {
  return {
    name: "preload-puzzle",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(_html, { filename }) {
        if (!["index.html", "embed.html"].includes(path.basename(filename))) return;
        const children = `{
const given=new URLSearchParams(location.hash.slice(1)+"&"+location.search.slice(1)),
folder=${JSON.stringify(folders)}[given.get("puzzle")||given.get("state")?.split(".")[0]||"semia"],
ask=link=>document.head.append(Object.assign(document.createElement("link"),{crossOrigin:""},link));
if(folder){ask({rel:"preload",as:"fetch",href:folder.wasm});
for(const part of["index",(given.get("lang")||navigator.language).startsWith("ko")?"ko":"en",given.get("mode")])
folder.parts[part]?.map(file=>ask({rel:"modulepreload",href:folder.path+file}))}}`;
        return [{ tag: "script", children, injectTo: "head" }];
      },
    },
  };
}
