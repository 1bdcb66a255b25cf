// A magnifier, for a grid that is too far away to read.
import type { Cell, Truth } from "#wasm/semia.js";
import type { Point } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import { LEGIBLE } from "../board/raster.ts";
import { cellAt, pointOf } from "./game.ts";
import { type Marked, markerPoints } from "./grid.ts";

/**
 * Shows the nine cells round the pointer, or else round `cell`. It keeps clear of friends and markers.
 * `lit` is the offset of a neighbour of `cell` to outline.
 */
export function drawLoupe(
  pen: Pen,
  { friends }: Truth,
  raster: Marked,
  cell: Cell,
  lit?: Cell,
): void {
  const { lens, pointer } = pen;
  if (lens.scale >= LEGIBLE) return;
  const inside = (line: number) => Math.min(Math.max(line, 1), raster.side - 2);
  const wanted = pointer ? cellAt(pointer) : cell;
  const middle = { row: inside(wanted.row), column: inside(wanted.column) };
  const target = lens.toScreen(pointOf(middle));
  const side = Math.min(32, Math.max(22, lens.width / 15));
  const reach = 1.5 * side + 8;

  const taken = [...[...friends, cell, middle].map(pointOf), ...markerPoints(raster)].map((each) =>
    lens.toScreen(each),
  );
  const clearance = (at: Point) =>
    Math.min(...taken.map(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y))));
  const seats = [reach, lens.width / 2, lens.width - reach].flatMap((x) =>
    [reach, lens.height / 2, lens.height - reach].map((y) => ({ x, y })),
  );
  const seat =
    seats.find((each) => clearance(each) > reach + 24) ??
    seats.reduce((best, each) => (clearance(each) > clearance(best) ? each : best));
  const corner = (x: number, y: number) => ({ x: seat.x + x * side, y: seat.y + y * side });

  const part = 1 - 16 / Math.max(16, Math.hypot(target.x - seat.x, target.y - seat.y));
  const end = { x: seat.x + (target.x - seat.x) * part, y: seat.y + (target.y - seat.y) * part };
  pen.line([seat, end], { stroke: "ink", width: 1.5, alpha: 0.5, dash: [1, 4] });
  if (pointer) pen.disc(target, 4, { fill: "paper", stroke: "ink", width: 2 });
  pen.box(
    corner(-1.62, -1.62),
    corner(1.62, 1.62),
    { fill: "paper", stroke: "ink", width: 1.5 },
    8,
  );
  for (const y of [-1, 0, 1]) {
    for (const x of [-1, 0, 1]) {
      const value = raster.cells[(middle.row + y) * raster.side + middle.column + x] ?? 0;
      pen.box(corner(x - 0.47, y - 0.47), corner(x + 0.47, y + 0.47), raster.ink(value), 4);
      pen.text(raster.text?.(value) ?? "", corner(x, y), side * 0.52, raster.textColour?.(value));
    }
  }
  if (!lit || pointer) return;
  const { row: y, column: x } = lit;
  pen.box(corner(x - 0.5, y - 0.5), corner(x + 0.5, y + 0.5), { stroke: "accent", width: 3 }, 4);
}
