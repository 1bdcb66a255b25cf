import instantiate, { type MainModule } from "#wasm/expogo.js";
import { definePuzzle } from "../player/define.ts";
import padCss from "../player/pad.css?inline";
import css from "./expogo.css?inline";
import type { Key } from "./game.ts";
import { play } from "./play.ts";

export const load = definePuzzle<MainModule, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css: padCss + css,
  play,
  watch: () => import("./watch.ts"),
  explore: () => import("./explore.ts"),
  pace: 2600,
});
