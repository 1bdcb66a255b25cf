import instantiate, { type MainModule } from "#wasm/bullseye.js";
import { definePuzzle } from "../player/define.ts";
import css from "./bullseye.css?inline";
import type { Key } from "./game.ts";
import { play } from "./play.ts";

export const load = definePuzzle<MainModule, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css,
  play,
  watch: () => import("./watch.ts"),
  explore: () => import("./explore.ts"),
  pace: 900,
});
