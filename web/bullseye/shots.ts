// Where the camera stands. A world unit is a lattice step, and y grows upward.
import type { Box } from "#wasm/bullseye.js";
import type { Framing, Shot } from "../board/camera.ts";

/** Lattice steps across the stage at the deepest zoom. */
const CLOSEST = 7;

export function wallFraming(wall: number, shot?: Shot): Framing {
  const home = { x: 0, y: 0, span: Math.max(CLOSEST, 2.3 * wall + 1) };
  return { home, shot, closest: CLOSEST, yUp: true };
}

/** One of the core's square boxes. The box of the whole wall gets the wall's margin too. */
export function shotOf({ low, high }: Box, wall: number): Shot {
  const side = high.x - low.x;
  const span = side < 2 * wall ? side : Infinity;
  return { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2, span };
}

/** How far an arrow key moves things at this zoom: a power of ten, and on a small wall 1. */
export const strideAt = ({ span }: Shot): number =>
  10 ** Math.max(0, Math.floor(Math.log10(span / 40)));
