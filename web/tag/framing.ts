// Where the camera looks.
import type { Cell } from "#wasm/tag.js";
import { type Framing, keepInView, type Shot } from "../board/camera.ts";
import { pointOf } from "./game.ts";

/** A grid up to this size is legible whole, also on a phone. */
const SMALL = 11;
/** The most cells across that a round opens on. In 100 turns the spiral stays within 11. */
const OPENING = 15;
/** Wide enough for every runner that she frightens. */
const AROUND_SEEKER = 8;

/** The shot panned so that the cell is not within `margin` cells of leaving it. */
export const showing = (shot: Shot, cell: Cell, margin = 2): Shot =>
  keepInView(shot, pointOf(cell), Math.max(0, shot.span / 2 - margin));

export function fieldFraming(size: number, seeker: Cell, margin?: number): Framing {
  const middle = (size + 1) / 2;
  const opening = { x: middle, y: middle, span: OPENING };
  return {
    // The margin holds the numbers of the rows and columns.
    home: { x: middle, y: middle, span: size * 1.13 },
    shot: size > OPENING ? showing(opening, seeker, margin) : undefined,
    closest: size > SMALL ? 5 : undefined,
  };
}

/** `seeker` keeps her in the middle of a close shot, and `field` shows every cell. */
export function seenAs(pov: string, framing: Framing, seeker: Cell): Framing {
  if (pov === "field") return { ...framing, shot: undefined };
  if (pov !== "seeker") return framing;
  const span = Math.min(AROUND_SEEKER, framing.home.span);
  return { ...framing, shot: { ...pointOf(seeker), span }, closest: 5 };
}
