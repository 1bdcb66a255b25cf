import { html } from "lit/html.js";
import type { Round, View } from "#wasm/expogo.js";
import type { Point } from "../board/camera.ts";
import type { Game, Markup } from "../player/contract.ts";
import type { Note } from "../words/words.ts";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Expogo = Game<Round, Key>;

/** In the core's order, which `landings` and the notes follow. */
export const directions = ["N", "S", "E", "W"] as const;
export type Direction = (typeof directions)[number];

export const ORIGIN: Point = { x: 0, y: 0 };

export const isDirection = (move: string): move is Direction =>
  directions.some((direction) => direction === move);

export const positionOf = ({ path }: View): Point => path.at(-1) ?? ORIGIN;

/** A line does not break inside a short pair of coordinates. */
const unbroken = (text: string) => text.replace(/(\(-?\d{1,3},) /g, "$1\u00a0");

export const pointText = ({ x, y }: Point): string => unbroken(`(${x}, ${y})`);

/** The notes whose third number is a direction. */
const DIRECTED = ["expogo.finish", "expogo.follow", "expogo.oddAxis", "expogo.settle"];

export function explain({ t }: Expogo, note: Note): string {
  const direction = DIRECTED.includes(note.code) && directions[Number(note.numbers[2])];
  const numbers = note.numbers.map((value, at) => (at === 2 && direction ? t(direction) : value));
  return unbroken(t.note({ ...note, numbers }));
}

/** The jump that the cursor has just passed, in words. Empty if that step was no jump. */
export function lastJump({ t, session }: Expogo, view: View): string {
  const move = session.step?.move ?? "";
  if (!isDirection(move)) return "";
  const landing = pointText(positionOf(view));
  return t("jumped", view.path.length - 1, view.nextLength / 2, t(move), landing);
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
export function letters({ t }: Expogo, jumps: readonly string[], made = jumps.length): Markup {
  const tile = (letter: string, at: number) =>
    html`<li class=${at < made ? "made" : ""}>${letter || "?"}</li>`;
  return (
    jumps.length > 0 &&
    html`<ol class="letters" aria-label=${t("jumps")}>
      ${jumps.map(tile)}
    </ol>`
  );
}
