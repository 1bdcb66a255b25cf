import type { Cell, MainModule, Move, View } from "#wasm/semia.js";
import type { Point } from "../board/camera.ts";
import type { Colour } from "../board/pen.ts";
import type { Game } from "../player/contract.ts";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Semia = Game<MainModule, Key>;

export const friendName = (index: number): string => String.fromCharCode(65 + index);

export const pointOf = ({ row, column }: Cell): Point => ({ x: column, y: row });
export const cellAt = ({ x, y }: Point): Cell => ({ row: Math.round(y), column: Math.round(x) });

/** How each quadrant is drawn: its number, its side of the screen, its colour and its name. */
export const quadrants = [
  { number: 1, x: 1, y: 1, colour: "q1", name: "downRight" },
  { number: 2, x: 1, y: -1, colour: "q2", name: "upRight" },
  { number: 3, x: -1, y: -1, colour: "q3", name: "upLeft" },
  { number: 4, x: -1, y: 1, colour: "q4", name: "downLeft" },
] as const;

export const colourOf = (quadrant = 0): Colour => quadrants[quadrant - 1]?.colour ?? "soft";

/** "12 up, 40 right" */
export function offsetInWords({ t }: Semia, { row, column }: Cell): string {
  const rows = t(row < 0 ? "up" : "down", Math.abs(row));
  return `${rows}, ${t(column < 0 ? "left" : "right", Math.abs(column))}`;
}

/** What the latest call gave, in words. Empty if the latest step was no call. */
export function replyInWords(game: Semia, view: View): string {
  const { move, reply = "" } = game.state.latest ?? {};
  if (move?.word === "find") return game.t("found", view.searched, offsetInWords(game, view.found));
  return move?.word === "get" ? game.t("got", ...move.numbers, reply) : "";
}

/** The cell that a Get reads. */
export const cellRead = (move?: Move): Cell | undefined =>
  move?.word === "get" ? { row: move.numbers[0] ?? 0, column: move.numbers[1] ?? 0 } : undefined;
