// Where the camera looks.
import type { Cell } from "#wasm/tag.js";
import { Camera } from "../board/camera.ts";
import { pointOf } from "./game.ts";

/** A grid up to this size is legible whole, also on a phone. */
const SMALL = 11;
/** The most cells across that a round opens on. In 100 turns the spiral stays within 11. */
const OPENING = 15;

export function fieldCamera(size: number): Camera {
  // The margin holds the numbers of the rows and columns.
  const span = size * 1.13;
  const middle = (size + 1) / 2;
  const camera = new Camera({ x: middle, y: middle, span }, size > SMALL ? 5 : undefined);
  // Half a cell low, so that the spiral's last row passes above the zoom buttons.
  if (size > OPENING) camera.jump({ x: middle, y: middle + 0.5, span: OPENING });
  return camera;
}

/** Brings a cell to the middle if it is within `margin` cells of leaving the view. */
export function keepInView(camera: Camera, cell: Cell, margin: number): void {
  const { x, y, span } = camera.target;
  const away = Math.max(Math.abs(cell.column - x), Math.abs(cell.row - y));
  if (away > span / 2 - margin) camera.fly({ ...pointOf(cell), span });
}
