import type { Limits, MainModule, Note } from "#wasm/bullseye.js";
import type { Point } from "../board/camera.ts";
import type { Game } from "../player/contract.ts";
import { superscript } from "../words/words.ts";
import type en from "./en.ts";

export type Key = keyof typeof en;
export type Bullseye = Game<MainModule, Key>;

export interface Dart extends Point {
  /** From 1. */
  number: number;
  reply: ReturnType<MainModule["replies"]>[number];
}

export function dartsFrom({ core }: Bullseye, flat: Float64Array): Dart[] {
  const replies = core.replies();
  return Array.from({ length: flat.length / 3 }, (_, index) => {
    const [x = 0, y = 0, reply = 0] = flat.subarray(3 * index);
    return { x, y, number: index + 1, reply: replies[reply] ?? "MISS" };
  });
}

export function pointsFrom(flat: Float64Array): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, index) => ({
    x: flat[2 * index] ?? 0,
    y: flat[2 * index + 1] ?? 0,
  }));
}

/** Adding zero turns −0 into 0. */
export const latticePoint = ({ x, y }: Point): Point => ({
  x: Math.round(x) + 0,
  y: Math.round(y) + 0,
});

/** Why a strategy throws a dart. The catalogues write a power with a caret. */
export const reasonInWords = ({ t }: Bullseye, reason: Note): string =>
  t.note(reason).replace(/\^(\d+)/, (_, digits: string) => superscript(digits));

export const dartInWords = ({ t }: Bullseye, { number, x, y, reply }: Dart): string =>
  t("dartAt", number, x, y, reply);

export const radiusInWords = ({ t }: Bullseye, { leastRadius, mostRadius }: Limits): string =>
  leastRadius === mostRadius
    ? t("radius.known", leastRadius)
    : t("radius.between", leastRadius, mostRadius);
