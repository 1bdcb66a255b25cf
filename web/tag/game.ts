import type { Cell, Ground, MainModule, View } from "#wasm/tag.js";
import type { Point } from "../board/camera.ts";
import type { Game } from "../player/contract.ts";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Tag = Game<MainModule, Key>;

export type Direction = View["seeker"]["facing"];

/** A direction's quarter turns clockwise from up. Packed runners and the pad's arms count so. */
export const turnsOf = ({ core }: Tag, facing: Direction): number =>
  core.directions().indexOf(facing);
export const directionOf = ({ core }: Tag, turns: number): Direction =>
  core.directions()[turns] ?? "up";

export type Mark = keyof MainModule["Mark"];

/** The bits that stand for these marks on a runner. */
export const bitsOf = ({ core }: Tag, ...marks: Mark[]): number =>
  marks.reduce((bits, mark) => bits | core.Mark[mark].value, 0);

export interface Runner extends Cell {
  /** Its place in the input, from 1. */
  number: number;
  facing: number;
  marks: number;
}

export function eachRunner(
  { runners }: View,
  visit: (number: number, row: number, column: number, marks: number, facing: number) => void,
): void {
  for (let at = 0; at < runners.length; at += 5) {
    const number = (runners[at] ?? 0) + 1;
    visit(
      number,
      runners[at + 1] ?? 0,
      runners[at + 2] ?? 0,
      runners[at + 4] ?? 0,
      runners[at + 3] ?? 0,
    );
  }
}

/** Unpacks only the runners that pass the test, since there may be ten thousand. */
export function runnersWhere(
  view: View,
  test: (row: number, column: number, marks: number) => boolean,
): Runner[] {
  const found: Runner[] = [];
  eachRunner(view, (number, row, column, marks, facing) => {
    if (test(row, column, marks)) found.push({ number, row, column, facing, marks });
  });
  return found;
}

export const runnerCount = ({ runners }: View): number => runners.length / 5;

export function marked(game: Tag, view: View, ...wanted: Mark[]): Runner[] {
  const bits = bitsOf(game, ...wanted);
  return runnersWhere(view, (_row, _column, marks) => (marks & bits) !== 0);
}

export const placeOf = ({ size }: Ground, { row, column }: Cell): number =>
  (row - 1) * size + column - 1;

export const hasTree = (ground: Ground, cell: Cell): boolean =>
  ground.trees[placeOf(ground, cell)] === 1;

export const onGrid = ({ size }: Ground, { row, column }: Cell): boolean =>
  Math.min(row, column) >= 1 && Math.max(row, column) <= size;

export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;

export const pointOf = ({ row, column }: Cell): Point => ({ x: column, y: row });
export const cellAt = ({ x, y }: Point): Cell => ({ row: Math.round(y), column: Math.round(x) });

export const cellText = ({ row, column }: Cell): string => `(${row},\u00a0${column})`;
