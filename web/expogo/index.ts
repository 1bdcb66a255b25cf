import instantiate, { type Round } from "#wasm/expogo.js";
import { definePuzzle } from "../player/define.ts";
import padCss from "../player/pad.css?inline";
import { explore, layers } from "./explore.ts";
import css from "./expogo.css?inline";
import type { Key } from "./game.ts";
import { play } from "./play.ts";
import { watch } from "./watch.ts";

export const load = definePuzzle<Round, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css: padCss + css,
  scenes: { play, watch, explore },
  layers,
  levels: [0, 2, 3],
  levelOf: (round) => round.level(),
  pace: 2600,
});
