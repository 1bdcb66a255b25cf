import { html } from "lit/html.js";
import type { MainModule, View } from "#wasm/expogo.js";
import type { Point } from "../board/camera.ts";
import type { Game } from "../player/contract.ts";
import type { Markup } from "../ui/controls.ts";
import type { Note } from "../words/words.ts";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Expogo = Game<MainModule, Key>;

export type Direction = ReturnType<MainModule["directions"]>[number];

export const ORIGIN: Point = { x: 0, y: 0 };

export const positionOf = ({ path }: View): Point => path.at(-1) ?? ORIGIN;

/** A line does not break inside a short pair of coordinates. */
const unbroken = (text: string) => text.replace(/(\(-?\d{1,3},) /g, "$1\u00a0");

export const pointText = ({ x, y }: Point): string => unbroken(`(${x}, ${y})`);

export const explain = ({ t }: Expogo, note: Note): string => unbroken(t.note(note));

/** The jump that has just been made, in words. Empty before the first. */
export function lastJump({ t }: Expogo, view: View): string {
  const made = view.path.length - 1;
  const way = view.jumps[made - 1] as Direction | undefined;
  return way ? t("jumped", made, view.nextLength / 2, t(way), pointText(positionOf(view))) : "";
}

export function whereabouts({ t }: Expogo, view: View): [string, string][] {
  const { target } = view;
  const at = positionOf(view);
  return [
    [t("target"), pointText(target)],
    [t("standing"), pointText(at)],
    [t("toGo"), pointText({ x: target.x - at.x, y: target.y - at.y })],
  ];
}

export function describe(game: Expogo, view: View): string {
  const { target, nextLength } = view;
  return game.t("plane", pointText(positionOf(view)), pointText(target), nextLength);
}

/** The answer as the contest wants it, a tile for each jump. An empty letter is still open. */
export function letters({ t }: Expogo, { jumps, path }: View): Markup {
  const tile = (letter: string, at: number) =>
    html`<li class=${at < path.length - 1 ? "made" : ""}>${letter || "?"}</li>`;
  return (
    jumps.length > 0 &&
    html`<ol class="letters" aria-label=${t("jumps")}>
      ${jumps.map(tile)}
    </ol>`
  );
}
