// The whole playground, as the spirit sees it.
import type { Truth, View } from "#wasm/semia.js";
import type { Framing, Point } from "../board/camera.ts";
import type { Colour, Ink, Pen } from "../board/pen.ts";
import { drawRaster, type Raster } from "../board/raster.ts";
import type { Sign } from "../player/legend.ts";
import { drawFriend, drawSemia } from "./characters.ts";
import { colourOf, friendName, pointOf, quadrants, type Semia } from "./game.ts";

export const SIDE = 200;

/** A world unit is a cell, whose centre is (column, row). The margin holds a friend on the edge. */
export const gridFraming: Framing = { home: { x: 99.5, y: 99.5, span: 216 }, closest: 7 };

/** A square of cells in the middle of the grid, which may be all of it. */
export function centred(cells: Uint8Array): Pick<Raster, "cells" | "side" | "first"> {
  const side = Math.sqrt(cells.length);
  return { cells, side, first: (SIDE - side) / 2 };
}

/** A raster in which the cells that hold `marker` stay visible at any zoom. */
export type Marked = Raster & {
  marker?: number;
  /** Whether its cells are worth a loupe. */
  legible?: boolean;
};

/** Added to the number of a cell whose turn nobody needs. */
const IDLE = 32;

/** A number has its first friend's colour, as in the key, and is deeper the larger it is. */
export function numbersRaster({ session, state }: Semia, numbers: Uint8Array, view: View): Marked {
  // A program's grid is drawn as it is: it need not repeat.
  const tiled = state.mine === "no";
  const slots = tiled && view.marker && view.digits < 4 ? session.slots() : undefined;
  const idle = (slot = 0) => slot >= view.digits && slot !== view.markerSlot;
  const cells = slots
    ? numbers.map((number, at) => number && number + (idle(slots[at]) ? IDLE : 0))
    : numbers;
  return {
    ...centred(cells),
    marker: view.marker,
    tiled,
    legible: true,
    look: `numbers ${view.marker}`,
    ink(number) {
      if (number === 0 || number > IDLE) return { fill: "soft", alpha: number && 0.05 };
      if (number === view.marker) return { fill: "accent" };
      return {
        fill: colourOf(1 + ((number - 1) % 4)),
        alpha: 0.16 + 0.09 * Math.floor((number - 1) / 4),
      };
    },
    text: (number) => (number ? String(number % IDLE) : ""),
    textColour: (number) => (number === view.marker ? "paper" : number > IDLE ? "soft" : "ink"),
  };
}

export function numberSigns({ t }: Semia, { marker }: View): Sign[] {
  const marked: Sign = { glyph: "●", colour: "accent", text: t("legend.marker", marker) };
  return [...(marker ? [marked] : []), { text: t("legend.numbers") }];
}

export interface Extras {
  /** The answer that was given, to mark the friends that it got wrong. */
  answer?: readonly number[];
  /** Draw each friend's row and column. */
  lines?: boolean;
  /** Draw Semia's calls. */
  view?: View;
  /** Leave out Semia, whom the spirit does not see. */
  unseen?: boolean;
  /** How high the friends have jumped, from 0 to 1. */
  hop?: number;
  /** Whether her blindfold is off. */
  seeing?: boolean;
}

export const friendSize = ({ lens }: Pen): number => Math.max(11, lens.width / 42);

export function markerPoints({ cells, side, marker }: Marked): Point[] {
  const points: Point[] = [];
  if (!marker) return points;
  for (let at = cells.indexOf(marker); at >= 0; at = cells.indexOf(marker, at + 1)) {
    points.push({ x: at % side, y: Math.floor(at / side) });
  }
  return points;
}

/** In full view a cell is two pixels wide, and would be lost among its neighbours. */
function drawMarkers(pen: Pen, raster: Marked, { friends }: Truth): void {
  if (pen.lens.scale > 5) return;
  const markers = markerPoints(raster);
  const alone = markers.length === 1;
  for (const { x, y } of markers) {
    const point = pen.at(x, y);
    // Under a friend it is a ring that shows round them.
    const covered = friends.some(({ row, column }) => row === y && column === x);
    if (alone && covered)
      pen.disc(point, 1.6 * friendSize(pen), { fill: "paper", stroke: "accent", width: 3 });
    else if (alone) pen.token(String(raster.marker), point, 10, "accent");
    else pen.disc(point, 3, { fill: "accent", stroke: "paper" });
  }
}

/** Covers all but what is within `radius` cells of a point. */
export function drawMist(pen: Pen, centre: Point, radius: number): void {
  const { width, height, scale } = pen.lens;
  const { x, y } = pen.lens.toScreen(centre);
  for (const [part, alpha] of [
    [0.8, 0.35],
    [1, 0.5],
    [1.2, 0.65],
    [1.45, 1],
  ] as const) {
    pen.shape({ fill: "mist", alpha }, (path) => {
      path.rect(0, 0, width, height);
      path.moveTo(x, y);
      path.arc(x, y, part * radius * scale, 0, 2 * Math.PI, true);
    });
  }
}

/** A line along the row and one along the column, across the part of the grid that is in view. */
function drawCross(pen: Pen, cell: Point, ink: Ink): void {
  const { x, y } = pen.lens.toScreen(cell);
  const [low, high] = [pen.at(-0.5, -0.5), pen.at(SIDE - 0.5, SIDE - 0.5)];
  pen.line(
    [
      { x, y: Math.max(0, low.y) },
      { x, y: Math.min(pen.lens.height, high.y) },
    ],
    ink,
  );
  pen.line(
    [
      { x: Math.max(0, low.x), y },
      { x: Math.min(pen.lens.width, high.x), y },
    ],
    ink,
  );
}

const frame = (pen: Pen, { x, y }: Point, half: number, stroke: Colour, width = 2) =>
  pen.box(pen.at(x - half, y - half), pen.at(x + half, y + half), { stroke, width });

/** Her row and column, the quadrants between them, and her calls. */
function drawBearings(pen: Pen, truth: Truth, zoomed: boolean, view?: View): void {
  const { scale } = pen.lens;
  const { x, y } = pointOf(truth.start);
  const start = pen.at(x, y);
  drawCross(pen, { x, y }, { stroke: "ink", alpha: zoomed ? 0.25 : 0.8, dash: [4, 4] });
  const away = Math.max(20, 2.2 * scale);
  for (const quadrant of quadrants) {
    const at = { x: start.x + quadrant.x * away, y: start.y + quadrant.y * away };
    pen.disc(at, 8.5, { fill: "paper", alpha: 0.9 });
    pen.text(String(quadrant.number), at, 13, quadrant.colour, 700);
  }
  if (view?.searched) {
    // From afar a frame would only deface the marker that the arrow leads to.
    const framed = zoomed || truth.ties.length > 1 || view.searched !== view.marker;
    for (const tie of framed ? truth.ties : [])
      frame(pen, pointOf(tie), Math.max(0.5, 4 / scale), "accent");
    const end = pen.at(x + view.found.column, y + view.found.row);
    const short = 1 - Math.max(20, scale / 2) / Math.hypot(end.x - start.x, end.y - start.y);
    const tip = { x: start.x + (end.x - start.x) * short, y: start.y + (end.y - start.y) * short };
    if (short > 0) pen.arrow(start, tip, "accent", 2.5);
  }
  if (!zoomed) return;
  frame(pen, { x, y }, 1.5, "ink", 1.5);
  for (const { offset, number } of view?.window ?? []) {
    if (number) frame(pen, { x: x + offset.column, y: y + offset.row }, 0.44, "accent");
  }
}

export function drawBlankGrid(pen: Pen): void {
  pen.box(pen.at(-0.5, -0.5), pen.at(SIDE - 0.5, SIDE - 0.5), { fill: "paper", stroke: "line" });
}

export function drawGrid(pen: Pen, truth: Truth, raster: Marked, extras: Extras = {}): void {
  const { unseen, answer, hop = 0 } = extras;
  const zoomed = pen.lens.scale > 14;
  drawBlankGrid(pen);
  drawRaster(pen, raster);
  // The friends' rows and columns part the regions.
  const lines: Ink = extras.lines ? { stroke: "ink", alpha: 0.3 } : { stroke: "paper", width: 2 };
  if (extras.lines || (raster.tiled && pen.lens.scale < 6)) {
    for (const hider of truth.friends) drawCross(pen, pointOf(hider), lines);
  }
  drawMarkers(pen, raster, truth);
  if (!unseen) drawBearings(pen, truth, zoomed, extras.view);

  // Up close, pieces move to their cell's corner and leave its number legible.
  const shift = zoomed ? 0.55 : 0;
  const sharers = new Map<string, number>();
  for (const [index, hider] of truth.friends.entries()) {
    const at = pen.at(hider.column - shift, hider.row - shift);
    const before = sharers.get(`${at.x} ${at.y}`) ?? 0;
    sharers.set(`${at.x} ${at.y}`, before + 1);
    at.x += before * (hider.column > SIDE / 2 ? -13 : 13);
    at.y -= 10 * hop;
    const colour = colourOf(truth.quadrants[index]);
    if (zoomed) frame(pen, pointOf(hider), 0.5, colour);
    drawFriend(pen, index, at, friendSize(pen), colour);
    if (answer?.length && answer[index] !== truth.quadrants[index]) {
      pen.token("✗", { x: at.x + 12, y: at.y - 11 }, 7, "bad");
    }
  }
  if (!unseen)
    drawSemia(
      pen,
      pen.at(truth.start.column - shift, truth.start.row - shift),
      friendSize(pen),
      extras.seeing,
    );
}

export function describeGrid(
  { t }: Semia,
  { start, friends, quadrants }: Truth,
  unseen = false,
): string {
  const places = friends.map((at, index) =>
    t(unseen ? "hiderAt" : "friendAt", friendName(index), at.row, at.column, quadrants[index] ?? 0),
  );
  return [unseen ? "" : t("semiaAt", start.row, start.column), ...places].join(" ");
}
