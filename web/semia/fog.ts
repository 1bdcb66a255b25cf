// What Semia knows. It is drawn from her view alone, so it cannot give the board away.
import type { Cell, View } from "#wasm/semia.js";
import type { Framing, Point } from "../board/camera.ts";
import type { Ink, Pen } from "../board/pen.ts";
import { drawFriend, drawSemia } from "./characters.ts";
import { offsetInWords, quadrants, type Semia } from "./game.ts";

/** The side of a cell of her window. The picture is 100 units square, with her in the middle. */
export const CELL = 16;
export const fogFraming: Framing = { home: { x: 0, y: 0, span: 100 }, schematic: true };
export const neighbourPoint = ({ row, column }: Cell): Point => ({
  x: column * CELL,
  y: row * CELL,
});

export interface Shown {
  /** The quadrant that each friend has been put in, or 0. */
  placed: readonly number[];
  /** Whether to draw the cells that she can read. */
  window: boolean;
  /** What the tile says of each of them, once it lies there. */
  labels?: readonly string[];
  /** Whether to count each row and column of the window from the marker. */
  rulers?: boolean;
  /** The cells that a hint or the last step is about. */
  lit?: Cell;
}

function drawQuadrants(pen: Pen, placed: readonly number[]): void {
  const { scale, width, height } = pen.lens;
  const middle = pen.at(0, 0);
  for (const { number, x, y, colour } of quadrants) {
    const near = { x: middle.x + 2 * x, y: middle.y + 2 * y };
    pen.box(near, { x: x > 0 ? width : 0, y: y > 0 ? height : 0 }, { fill: colour, alpha: 0.16 });
    pen.text(String(number), pen.at(44 * x, 44 * y), 7 * scale, colour, 700);
    let seat = 0;
    for (const [index, quadrant] of placed.entries()) {
      if (quadrant !== number) continue;
      // They line up along both outer edges, clear of the arrow.
      const along = 36 - 8.8 * Math.floor(seat / 2);
      const at = seat++ % 2 === 0 ? pen.at(along * x, 44.5 * y) : pen.at(45 * x, along * y);
      drawFriend(pen, index, at, 3.7 * scale, colour);
    }
  }
}

function drawFind(pen: Pen, { searched, found, byHand }: View, window: boolean): void {
  const reach = Math.max(Math.abs(found.row), Math.abs(found.column));
  if (reach === 0) return;
  // An arrow that is nearly on an axis leans into its quadrant, unless its slope is the message.
  const lean = (cells: number) =>
    Math.sign(cells) * Math.max(byHand ? 10 : 0, (35 * Math.abs(cells)) / reach);
  const [x, y] = [lean(found.column), lean(found.row)];
  const tip = Math.hypot(x, y);
  const out = (units: number) => pen.at((x * units) / tip, (y * units) / tip);
  pen.arrow(out(window ? (tip * 1.5 * CELL) / 35 : 8), out(tip - 5), "accent", 3);
  pen.disc(out(tip), 4.2 * pen.lens.scale, { fill: "accent", stroke: "paper", width: 2 });
  pen.text(String(searched), out(tip), 4.4 * pen.lens.scale, "paper", 700);
}

/** They stand on the two sides that the arrow leaves free. */
function drawRulers(pen: Pen, { t }: Semia, { found }: View): void {
  const size = Math.max(10, 3.5 * pen.lens.scale);
  const draw = (count: number, x: number, y: number) => {
    pen.box(pen.at(x - 6.5, y - 5.5), pen.at(x + 6.5, y + 5.5), { fill: "well" }, 6);
    pen.text(String(count), pen.at(x, y - 2.2), 1.25 * size, "ink", 700);
    pen.text(t(count % 2 ? "odd" : "even"), pen.at(x, y + 2.4), size, "ink", 400);
  };
  for (const step of [-1, 0, 1]) {
    const [rows, columns] = [Math.abs(found.row - step), Math.abs(found.column - step)];
    draw(rows, found.column > 0 ? -31.5 : 31.5, step * CELL);
    draw(columns, step * CELL, found.row > 0 ? -30.5 : 30.5);
  }
}

function drawWindow(pen: Pen, view: View, { labels, lit }: Shown): void {
  const { scale } = pen.lens;
  const square = (offset: Cell, ink: Ink) => {
    const { x, y } = neighbourPoint(offset);
    const half = CELL / 2 - 0.5;
    pen.box(pen.at(x - half, y - half), pen.at(x + half, y + half), ink, 2.4 * scale);
  };
  for (const [place, { offset, number }] of view.window.entries()) {
    const { x, y: middle } = neighbourPoint(offset);
    // Semia looks over the top of her own cell.
    const y = middle + (place === 0 ? 0.5 : 0);
    const label = labels?.[place] ?? "";
    square(offset, { fill: "paper", stroke: number ? "ink" : "line", width: number ? 2 : 1 });
    if (place === 0 && !number) square(offset, { stroke: "accent", width: 1.5 });
    if (label && !number) square(offset, { fill: "accent", alpha: 0.1 });
    if (number) pen.text(String(number), pen.at(x, label ? y - 2 : y), 7 * scale, "ink", 700);
    if (label)
      pen.text(label, pen.at(x, number ? y + 4 : y), (number ? 3.6 : 4.8) * scale, "accent", 700);
    else if (!number && !labels) pen.text("?", pen.at(x, y), 5.5 * scale, "soft", 400);
  }
  if (lit) square(lit, { stroke: "accent", width: 3.5 });
}

export function drawFog(pen: Pen, game: Semia, view: View, shown: Shown): void {
  const { scale } = pen.lens;
  drawQuadrants(pen, shown.placed);
  if (view.searched) drawFind(pen, view, shown.window);
  if (shown.window) drawWindow(pen, view, shown);
  if (shown.rulers) drawRulers(pen, game, view);
  else if (view.searched) {
    pen.label(offsetInWords(game, view.found), pen.at(0, view.found.row < 0 ? 31 : -31), "accent");
  }
  drawSemia(pen, pen.at(0, shown.window ? -8.2 : 0), (shown.window ? 3 : 6.5) * scale);
}

export function describeFog(game: Semia, view: View): string {
  const { t } = game;
  const parts = [t("fog")];
  if (view.searched) parts.push(t("found", view.searched, offsetInWords(game, view.found)));
  for (const { offset, number } of view.window) {
    if (number) parts.push(t("got", offset.row, offset.column, number));
  }
  return parts.join(" ");
}
