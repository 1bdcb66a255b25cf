// Where the camera stands. A world unit is a lattice step, and y grows upward.
import type { Box } from "#wasm/bullseye.js";
import { Camera, type Point, type Shot } from "../board/camera.ts";

/** Lattice steps across the stage at the deepest zoom. */
export const CLOSEST = 7;

export const wallCamera = (wall: number): Camera =>
  new Camera({ x: 0, y: 0, span: Math.max(CLOSEST, 2.3 * wall + 1) }, CLOSEST, true);

/** One of the core's square boxes. The box of the whole wall gets the wall's margin too. */
export function shotOf({ low, high }: Box, wall: number): Shot {
  const side = high.x - low.x;
  const span = side < 2 * wall ? side : Infinity;
  return { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2, span };
}

/** The closest shot that has all these points well inside it. */
export function shotAround(...points: Point[]): Shot {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  const span = Math.max(CLOSEST, 2 * (right - left), 2 * (top - bottom));
  return { x: (left + right) / 2, y: (bottom + top) / 2, span };
}

/** How far an arrow key moves things at this zoom: a power of ten, and on a small wall 1. */
export const strideAt = ({ target }: Camera): number =>
  10 ** Math.max(0, Math.floor(Math.log10(target.span / 40)));

/** Pans just far enough to have the point well in view. */
export function keepInView(camera: Camera, point: Point): void {
  const { x, y, span } = camera.target;
  const near = (from: number, to: number) =>
    Math.min(Math.max(from, to - 0.4 * span), to + 0.4 * span);
  camera.jump({ x: near(x, point.x), y: near(y, point.y), span });
}
