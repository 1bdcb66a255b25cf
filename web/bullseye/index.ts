import instantiate, { type Round } from "#wasm/bullseye.js";
import wasmUrl from "#wasm/bullseye.wasm?url";
import { definePuzzle } from "../player/define.ts";
import { wasmModule } from "../player/wasm.ts";
import css from "./bullseye.css?inline";
import { explore, layers } from "./explore.ts";
import { type Key, levels } from "./game.ts";
import { play } from "./play.ts";
import { watch } from "./watch.ts";

export const load = definePuzzle<Round, Key>({
  core: wasmModule(instantiate, wasmUrl),
  catalogues: { en: () => import("./en.ts"), ko: () => import("./ko.ts") },
  css,
  scenes: { play, watch, explore },
  layers,
  levels,
  levelOf: (round) => round.level(),
  secret: true,
  pace: 900,
});
