import path from "node:path";

/**
 * Left alone, a page would learn of its puzzle's code, then of the wasm and the words, one round
 * trip after another. This puts a script in the page's head that asks for all of them at once.
 * @returns {import("vite").Plugin}
 */
export function preloadPuzzle() {
  return {
    name: "preload-puzzle",
    transformIndexHtml: {
      order: "post",
      handler(_html, { bundle, filename }) {
        if (!bundle || !["index.html", "embed.html"].includes(path.basename(filename))) return;
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        /** @type {Record<string, string[]>} By "semia/index", "semia/ko"… */
        const files = {};
        for (const chunk of chunks) {
          const part = chunk.facadeModuleId?.match(/\/web\/(\w+\/(?:index|en|ko))\.ts$/)?.[1];
          const assets = [...(chunk.viteMetadata?.importedAssets ?? [])];
          if (part && !/^(judge|share)\//.test(part))
            files[part] = [chunk.fileName, ...chunk.imports, ...assets];
        }
        const children = `{
const files=${JSON.stringify(files)},
given=new URLSearchParams(location.hash.slice(1)+"&"+location.search.slice(1)),
puzzle=given.get("puzzle")||given.get("state")?.split(".")[0]||"semia",
ask=part=>files[puzzle+part]?.map(href=>
document.head.append(Object.assign(document.createElement("link"),{href,crossOrigin:""},
href.endsWith(".js")?{rel:"modulepreload"}:{rel:"preload",as:"fetch"})));
ask("/index");
ask((given.get("lang")||navigator.language).startsWith("ko")?"/ko":"/en")}`;
        return [{ tag: "script", children, injectTo: "head" }];
      },
    },
  };
}
