// Where the camera looks. The plane has no edge, so its home changes with the round.
import type { Diamond, View } from "#wasm/expogo.js";
import { type Framing, type Point, type Shot, shotAround } from "../board/camera.ts";
import { positionOf } from "./game.ts";

const CLOSEST = 6;
/** A shot that is more jumps wide than this leaves the next jump too small to see. */
const WIDEST = 16;

export const planeFraming = (home: Shot, shot = home): Framing => ({
  home,
  shot,
  closest: CLOSEST,
  yUp: true,
});

/** The shot that holds these points, with room for their labels. */
export function shotOf(points: readonly Point[]): Shot {
  const shot = shotAround(points, 1.3, 1);
  return { ...shot, span: Math.max(CLOSEST, shot.span) };
}

export function cornersOf({ centre: { x, y }, radius }: Omit<Diamond, "spacing">): Point[] {
  return [
    { x, y: y + radius },
    { x: x + radius, y },
    { x, y: y - radius },
    { x: x - radius, y },
  ];
}

export const closeUp = (view: View): Shot => ({
  ...positionOf(view),
  span: Math.max(CLOSEST, 5 * view.nextLength),
});

/** The `whole` shot if the next jump can still be seen in it, and otherwise its surroundings. */
export const aroundJump = (view: View, whole: Shot): Shot =>
  whole.span <= WIDEST * view.nextLength ? whole : closeUp(view);
