// What Semia knows. It is drawn from her view alone, so it cannot give the board away.
import type { Cell, View } from "#wasm/semia.js";
import type { Framing, Point } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import { colourOf, friendName, offsetInWords, quadrants, type Semia } from "./game.ts";

/** The side of a cell of her window. The picture is 100 units square, with her in the middle. */
export const CELL = 15;
export const fogFraming: Framing = { home: { x: 0, y: 0, span: 100 }, schematic: true };
export const neighbourPoint = ({ row, column }: Cell): Point => ({
  x: column * CELL,
  y: row * CELL,
});

export interface Notes {
  /** The quadrant that each friend has been put in, or 0. */
  placed: readonly number[];
  /** The slot of each cell of the window, where that is known. */
  slots?: readonly (number | undefined)[];
  /** The cell that a hint or the last step is about. */
  lit?: Cell;
}

export function drawSemia(pen: Pen, at: Point, radius: number): void {
  pen.disc(at, radius, { fill: "paper", stroke: "ink", width: Math.max(1.5, radius / 8) });
  const part = (x: number, y: number) => ({ x: at.x + x * radius, y: at.y + y * radius });
  pen.box(part(-1, -0.45), part(1, 0.1), { fill: "accent" }, radius / 8);
  const ties = [part(1.4, -0.55), part(0.95, -0.18), part(1.4, 0.15)];
  pen.line(ties, { stroke: "accent", width: radius / 5 });
  pen.shape({ stroke: "ink", width: Math.max(1, radius / 10) }, (context) =>
    context.arc(at.x, at.y + radius * 0.25, radius * 0.35, 0.5, Math.PI - 0.5),
  );
}

function drawQuadrants(pen: Pen, placed: readonly number[]): void {
  const { scale, width, height } = pen.lens;
  const middle = pen.at(0, 0);
  for (const { number, x, y, colour } of quadrants) {
    const near = { x: middle.x + 2 * x, y: middle.y + 2 * y };
    pen.box(near, { x: x > 0 ? width : 0, y: y > 0 ? height : 0 }, { fill: colour, alpha: 0.14 });
    pen.text(String(number), pen.at(43 * x, 43 * y), 8 * scale, colour, 700);
    let seat = 0;
    for (const [index, quadrant] of placed.entries()) {
      if (quadrant !== number) continue;
      // They line up along both outer edges, clear of the arrow.
      const along = 34.5 - 7.4 * Math.floor(seat / 2);
      const at = seat++ % 2 === 0 ? pen.at(along * x, 44 * y) : pen.at(44 * x, along * y);
      pen.token(friendName(index), at, 3.6 * scale, colourOf(quadrant));
    }
  }
}

function drawFind(pen: Pen, game: Semia, { searched, found, byHand }: View): void {
  const reach = Math.max(Math.abs(found.row), Math.abs(found.column));
  if (reach > 0) {
    // An arrow that is nearly on an axis leans into its quadrant, unless its slope is the message.
    const least = byHand ? 10 : 0;
    const lean = (cells: number) =>
      Math.sign(cells) * Math.max(least, (35 * Math.abs(cells)) / reach);
    const [x, y] = [lean(found.column), lean(found.row)];
    const tip = Math.hypot(x, y);
    const out = (units: number) => pen.at((x * units) / tip, (y * units) / tip);
    pen.arrow(out(6), out(tip - 4.6), "accent", 3);
    pen.disc(out(tip), 3.8 * pen.lens.scale, { fill: "paper", stroke: "accent", width: 2 });
    pen.text(String(searched), out(tip), 4 * pen.lens.scale, "accent", 700);
  }
  pen.label(offsetInWords(game, found), pen.at(0, found.row < 0 ? 29 : -29), "accent");
}

export function drawFog(pen: Pen, game: Semia, view: View, { placed, slots, lit }: Notes): void {
  const { scale } = pen.lens;
  drawQuadrants(pen, placed);
  const square = (offset: Cell, ink: Parameters<Pen["box"]>[2]) => {
    const { x, y } = neighbourPoint(offset);
    const half = CELL / 2 - 0.5;
    pen.box(pen.at(x - half, y - half), pen.at(x + half, y + half), ink, 8);
  };
  for (const { offset } of view.window) square(offset, { fill: "paper", stroke: "line" });
  if (view.searched) drawFind(pen, game, view);

  for (const [place, { offset, number }] of view.window.entries()) {
    const { x, y } = neighbourPoint(offset);
    const own = x === 0 && y === 0;
    const slot = slots?.[place];
    if (number) {
      square(offset, { fill: "paper", stroke: "ink", width: 1.5 });
      pen.text(
        String(number),
        pen.at(x, y - (slot === undefined ? 0 : 1.2)),
        7 * scale,
        "ink",
        700,
      );
    } else if (!own)
      pen.text("?", pen.at(x, y - (slot === undefined ? 0 : 1.2)), 5 * scale, "soft", 400);
    if (slot !== undefined) pen.text(game.t("slot", slot), pen.at(x, y + 4.6), 3 * scale, "soft");
  }
  if (lit) square(lit, { stroke: "accent", width: 3 });
  // She steps aside once there is something to read on her own cell.
  if (view.window[0]?.number) drawSemia(pen, pen.at(-6, -6), 2.6 * scale);
  else drawSemia(pen, pen.at(0, slots?.length ? -1.6 : 0), (slots?.length ? 3.8 : 4.6) * scale);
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
