// Inline in the head of index.html and embed.html. It is built for browsers far older than the rest.
import { folders } from "virtual:puzzle-folders";
import type { PuzzleName } from "../puzzles.ts";

declare const OLDEST_BROWSERS: string;
declare const IS_PLAYGROUND: boolean;

/** Left alone, the page would learn of its puzzle's files from its own script, a round trip later. */
function preload(): void {
  const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const name = given.get("puzzle") || given.get("state")?.split(".")[0] || "semia";
  const folder = folders[name as PuzzleName]?.[given.get("src") ? "full" : "lean"];
  if (!folder) return;
  const ask = (link: Partial<HTMLLinkElement>) =>
    document.head.append(Object.assign(document.createElement("link"), link, { crossOrigin: "" }));
  ask({ rel: "preload", as: "fetch", href: folder.wasm });
  const lang = (given.get("lang") || navigator.language).startsWith("ko") ? "ko" : "en";
  const mode = given.get("mode") || "play";
  // The playground tells a newcomer the story, unless the link is to a round.
  const opens = mode === "play" && (given.has("opening") || (IS_PLAYGROUND && !given.has("state")));
  for (const part of ["index", lang, opens ? "opening" : mode]) {
    for (const file of folder.parts[part] || [])
      ask({ rel: "modulepreload", href: folder.path + file });
  }
}

/** The newest things that the puzzles use, and then whether the page's script got as far as making one. */
const hasStarted = () =>
  window.OffscreenCanvas &&
  CSS.supports("selector(:has(*))") &&
  CSS.supports("color", "color-mix(in srgb,red,red)") &&
  document.querySelector("blindfold-puzzle:defined");

addEventListener("DOMContentLoaded", () => {
  if (hasStarted()) return;
  const sentence = navigator.language.startsWith("ko")
    ? `시작하지 못했습니다. 브라우저가 ${OLDEST_BROWSERS} 이상이면 새로 고침해 주세요.`
    : `Blindfold could not start. It needs one of these browsers, or newer: ${OLDEST_BROWSERS}. If you have one, reload the page.`;
  document.body.innerHTML = `<p role=alert style="margin:1em;font:1em sans-serif">${sentence}`;
});
preload();
