import { BlindfoldPuzzle } from "./element/element.ts";

export type { MoveDetail, RoundDetail, VerdictDetail } from "./element/events.ts";
export type { Attributes } from "./element/settings.ts";
export { BlindfoldPuzzle };

// A server has no registry, and a page may carry the script twice.
if (globalThis.customElements && !customElements.get("blindfold-puzzle")) {
  customElements.define("blindfold-puzzle", BlindfoldPuzzle);
}

declare global {
  interface HTMLElementTagNameMap {
    "blindfold-puzzle": BlindfoldPuzzle;
  }
}
