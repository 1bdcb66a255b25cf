import type { Cell, Ground, Round, View } from "#wasm/tag.js";
import type { Point } from "../board/camera.ts";
import type { Game } from "../player/contract.ts";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Tag = Game<Round, Key>;

// These three mirror core/tag/rules.hpp and view.hpp.
const directions = ["up", "right", "down", "left"] as const;
export const Phase = { RunnersMoved: 1, SeekerStepped: 2, Looked: 3 };
export const Mark = {
  Close: 1,
  Moved: 2,
  TurnedRound: 4,
  Blocked: 8,
  Caught: 16,
  Hidden: 32,
  CloseNext: 64,
};

export const directionOf = (facing: number) => directions[facing] ?? "up";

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

export const marked = (view: View, mark: number): Runner[] =>
  runnersWhere(view, (_row, _column, marks) => (marks & mark) !== 0);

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
