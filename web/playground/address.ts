// Keeps the address bar and the element in step.
import type { BlindfoldPuzzle } from "../blindfold.ts";
import { type Attributes, attributesInUrl, fragmentOf, roundNames } from "../element/settings.ts";
import { loadVisit, saveVisit } from "./stored.ts";

/** Safari refuses more than 100 changes of the URL in 10 seconds. */
const LEAST_GAP_MS = 120;

/** Replaces everything that describes the element's round. */
export function showRound(element: BlindfoldPuzzle, attributes: Attributes): void {
  for (const name of roundNames) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

const visit = loadVisit();

/** The round that this tab left a puzzle on. */
export const roundLeft = (puzzle: string): Attributes | undefined => visit.rounds[puzzle];

/**
 * What the address asks for as the page opens. A reload takes its address before the page can write
 * its last change, so that change is looked up.
 */
export function openingLink(): Attributes {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { hash, puzzle = "" } = visit.replaced ?? {};
  const late = arrival?.type === "reload" && hash === location.hash;
  return (late && roundLeft(puzzle)) || attributesInUrl(location);
}

/**
 * Writes the round into the URL as it changes, without adding to the history. Gives a function that
 * writes at once what is still waiting.
 */
export function mirrorInUrl(
  element: BlindfoldPuzzle,
  followed: (link: Attributes) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let known = location.href;
  /** How many links have been followed and are not yet on show. */
  let opening = 0;
  const flush = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = undefined;
    const round = element.snapshot;
    visit.rounds[round.puzzle ?? ""] = round;
    // The address changes before `hashchange` tells of it, and a link there must not be lost.
    if (location.href === known && opening === 0) {
      visit.replaced = { hash: location.hash, puzzle: round.puzzle };
      history.replaceState(history.state, "", location.pathname + fragmentOf(round));
      known = location.href;
    }
    saveVisit(visit);
  };
  const schedule = () => {
    // A move is written as soon as it has been shown. Drags and playback come too fast for that.
    timer ??= setTimeout(flush, element.mode === "play" && !element.view ? 0 : LEAST_GAP_MS);
  };
  element.addEventListener("roundchange", schedule);
  addEventListener("hashchange", async () => {
    flush();
    known = location.href;
    opening++;
    followed(attributesInUrl(location));
    await element.ready.then(schedule, () => {});
    opening--;
  });
  addEventListener("beforeunload", flush);
  addEventListener("pagehide", flush);
  return flush;
}
