// Where the camera looks. The plane has no edge, so its home changes with the round.
import type { Diamond, View } from "#wasm/expogo.js";
import { Camera, type Point, type Shot } from "../board/camera.ts";
import { ORIGIN, positionOf } from "./game.ts";

const CLOSEST = 6;
/** A shot that is more jumps wide than this leaves the next jump too small to see. */
const WIDEST = 16;

export const planeCamera = (): Camera => new Camera({ ...ORIGIN, span: CLOSEST }, CLOSEST, true);

/** The shot that holds these points, with room for their labels. */
export function shotOf(points: readonly Point[]): Shot {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  const span = Math.max(CLOSEST, Math.max(right - left, top - bottom) * 1.3 + 1);
  return { x: (left + right) / 2, y: (bottom + top) / 2, span };
}

export function cornersOf({ centre: { x, y }, radius }: Omit<Diamond, "spacing">): Point[] {
  return [
    { x, y: y + radius },
    { x: x + radius, y },
    { x, y: y - radius },
    { x: x - radius, y },
  ];
}

/** All of `points` if the next jump can still be seen among them, and otherwise its surroundings. */
export function aroundJump(view: View, points: readonly Point[]): Shot {
  const whole = shotOf(points);
  return whole.span <= WIDEST * view.nextLength
    ? whole
    : { ...positionOf(view), span: 5 * view.nextLength };
}

/** Gives a function that turns the camera to a shot: at once the first time, then by flying. */
export function director(camera: Camera): (shot: Shot, everything: readonly Point[]) => void {
  let rolling = false;
  return (shot, everything) => {
    camera.home = shotOf(everything);
    if (rolling) camera.fly(shot);
    else camera.jump(shot);
    rolling = true;
  };
}
