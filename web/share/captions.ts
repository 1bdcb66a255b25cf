// The author's own words: a caption for any step of Watch, and a codebook for Play.
import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { Attributes } from "../element/settings.ts";

/** Texts by the name of their slot. */
export type Slots = Record<string, string>;

export const stepSlot = (step: number | string): string => `step-${step}`;

export const stepsOf = (slots: Slots): number[] =>
  Object.keys(slots).flatMap((slot) => slot.match(/\d+/)?.map(Number) ?? []);

/** The sentence on show, after its verdict if it has one. The author's `own` takes its place. */
export function captionShown({ player }: BlindfoldPuzzle, own?: string): string {
  const { t, state } = player;
  const sentence = own ?? player.sentence;
  return state.outcome ? `${t(state.outcome.verdict)} · ${sentence}` : sentence;
}

const KEY = "blindfold.captions";

/** They last as long as the tab. Storage may be blocked or full, and then as long as the page. */
const written: Record<string, Slots> = {};
try {
  Object.assign(written, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
} catch {}

/** A codebook is about a strategy, and a caption about its round on one case. */
function subjectsOf({ puzzle, strategy, mode, state }: Attributes) {
  const codebook = `${puzzle} ${strategy}`;
  return { codebook, steps: `${codebook} ${mode} ${state}` };
}

/** What has been typed about a round, blanks and all. */
export function draftsFor(round: Attributes): Slots {
  const { codebook, steps } = subjectsOf(round);
  return { ...written[steps], ...written[codebook] };
}

export function slotsFor(round: Attributes): Slots {
  const texts = Object.entries(draftsFor(round)).map(([slot, text]) => [slot, text.trim()]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

export function write(round: Attributes, slot: string, text: string): void {
  const subject = subjectsOf(round)[slot === "codebook" ? slot : "steps"];
  written[subject] = { ...written[subject], [slot]: text };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(written));
  } catch {}
}
