import { download, hosted } from "./delivery/hosted.ts";
import { register } from "./delivery/register.ts";
import { BlindfoldPuzzle } from "./element/element.ts";
import { puzzleNames } from "./puzzles.ts";

export type { MoveDetail, RoundDetail, VerdictDetail } from "./element/events.ts";
export type { Attributes } from "./element/settings.ts";
export { BlindfoldPuzzle };

for (const name of puzzleNames) register(name, hosted(name), download);

declare global {
  interface HTMLElementTagNameMap {
    "blindfold-puzzle": BlindfoldPuzzle;
  }
}
