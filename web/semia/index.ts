import instantiate, { type MainModule } from "#wasm/semia.js";
import { definePuzzle } from "../player/define.ts";
import type { Key } from "./game.ts";
import { play } from "./play.ts";
import css from "./semia.css?inline";

export const load = definePuzzle<MainModule, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css,
  play,
  opening: () => import("./opening.ts"),
  watch: () => import("./watch.ts"),
  explore: () => import("./explore.ts"),
  pace: 3200,
});
