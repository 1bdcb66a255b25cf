// Keeps the address bar and the element in step.
import type { BlindfoldPuzzle } from "../blindfold.ts";
import { type Attributes, caseNames, fragmentOf } from "../element/settings.ts";

/** Safari refuses more than 100 changes of the URL in 10 seconds. */
const LEAST_GAP_MS = 120;

/** Replaces everything that describes the element's round. */
export function showRound(element: BlindfoldPuzzle, attributes: Attributes): void {
  for (const name of [...caseNames, "mode", "strategy", "numbers", "layer", "step"] as const) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Writes the round into the URL as it changes, without adding to the history. */
export function mirrorInUrl(element: BlindfoldPuzzle, written: (round: Attributes) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = () => {
    clearTimeout(timer);
    timer = undefined;
    const round = element.snapshot;
    history.replaceState(history.state, "", location.pathname + fragmentOf(round));
    written(round);
  };
  element.addEventListener("roundchange", () => {
    // A move is written as soon as it has been shown. Drags and playback come too fast for that.
    timer ??= setTimeout(write, element.mode === "play" ? 0 : LEAST_GAP_MS);
  });
  addEventListener("beforeunload", () => timer && write());
}
