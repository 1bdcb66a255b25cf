import instantiate, { type Round } from "#wasm/bullseye.js";
import { definePuzzle } from "../player/define.ts";
import css from "./bullseye.css?inline";
import { explore, layers } from "./explore.ts";
import { type Key, levels } from "./game.ts";
import { play } from "./play.ts";
import { watch } from "./watch.ts";

export const load = definePuzzle<Round, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css,
  scenes: { play, watch, explore },
  layers,
  levels,
  levelOf: (round) => round.level(),
  secret: true,
  pace: 900,
});
