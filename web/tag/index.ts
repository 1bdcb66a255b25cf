import instantiate, { type Round } from "#wasm/tag.js";
import { definePuzzle } from "../player/define.ts";
import padCss from "../player/pad.css?inline";
import { explore, layers } from "./explore.ts";
import type { Key } from "./game.ts";
import { play } from "./play.ts";
import css from "./tag.css?inline";
import { watch } from "./watch.ts";

export const load = definePuzzle<Round, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css: padCss + css,
  scenes: { play, watch, explore },
  layers,
  // A narrow panel has room for four.
  levels: [1, 2, 3, 5],
  levelOf: (round) => round.level(),
  phases: 3,
  pace: 1500,
});
