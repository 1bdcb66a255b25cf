import instantiate, { type Round } from "#wasm/semia.js";
import { definePuzzle } from "../player/define.ts";
import { explore, layers } from "./explore.ts";
import type { Key } from "./game.ts";
import { play } from "./play.ts";
import css from "./semia.css?inline";
import { watch } from "./watch.ts";

export const load = definePuzzle<Round, Key>({
  instantiate,
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css,
  scenes: { play, watch, explore },
  layers,
  levels: [1, 3, 5, 9],
  levelOf: (round) => round.view().friends,
  secret: true,
  pace: 3200,
  scheme: {
    of(round) {
      const { strategy, numbers } = round.view();
      return { strategy, numbers: strategy ? numbers : 0 };
    },
    change: (round, options) => round.changeScheme(options),
    choices: (round, mode) => round.strategies(mode === "play"),
  },
});
