// The whole playground, as the spirit sees it.
import type { Truth, View } from "#wasm/semia.js";
import type { Framing } from "../board/camera.ts";
import type { Colour, Pen } from "../board/pen.ts";
import { drawRaster, type Raster } from "../board/raster.ts";
import { drawSemia } from "./fog.ts";
import { colourOf, friendName, pointOf, quadrants, type Semia } from "./game.ts";

/**
 * A world unit is a cell, whose centre is (column, row). On a phone the zoom button takes the last
 * fifth of the stage's bottom right, so the shot widens until the friends there stand above it.
 */
export function gridFraming({ bare }: Semia, { friends }: Truth): Framing {
  const lowest = Math.max(...friends.map(({ row, column }) => (column > 166 && !bare ? row : 0)));
  const span = Math.max(216, (lowest + 8.5) / 0.81);
  return { home: { x: 99.5, y: span / 2 - 8.5, span }, closest: 7 };
}

/** A square of cells in the middle of the grid, which may be all of it. */
export function centred(cells: Uint8Array, truth: Truth): Pick<Raster, "cells" | "side" | "first"> {
  const side = Math.sqrt(cells.length);
  return { cells, side, first: (Math.sqrt(truth.numbers.length) - side) / 2 };
}

/** A raster in which the cells that hold `marker` stay visible at any zoom. */
export type Marked = Raster & { marker?: number };

export function numbersRaster(cells: Uint8Array, truth: Truth, view: View): Marked {
  return {
    ...centred(cells, truth),
    marker: view.marker,
    look: `numbers ${view.numbers} ${view.marker}`,
    ink: (number) =>
      number === view.marker && number > 0
        ? { fill: "accent" }
        : { fill: "soft", alpha: number && 0.04 + (0.5 * number) / view.numbers },
    text: (number) => (number ? String(number) : ""),
    textColour: (number) => (number === view.marker ? "paper" : "ink"),
  };
}

/** Wrong is far darker than right, so the map reads in grey too. */
export function startsRaster({ core }: Semia, cells: Uint8Array, truth: Truth): Raster {
  const results = core.startResults();
  const looks = {
    illegal: { ink: { alpha: 0 }, text: "", colour: "ink" },
    right: { ink: { fill: "good", alpha: 0.3 }, text: "✓", colour: "ink" },
    wrong: { ink: { fill: "bad", alpha: 0.85 }, text: "✗", colour: "paper" },
  } as const;
  const look = (value: number) => looks[results[value] ?? "illegal"];
  return {
    ...centred(cells, truth),
    look: "starts",
    ink: (value) => look(value).ink,
    text: (value) => look(value).text,
    textColour: (value) => look(value).colour,
  };
}

export interface Extras {
  /** The answer that was given, to mark the friends that it got wrong. */
  answer?: readonly number[];
  /** Draw each friend's row and column. */
  lines?: boolean;
  /** Draw Semia's calls. */
  view?: View;
}

/** In full view a cell is two pixels wide, and would be lost among its neighbours. */
function drawMarkers(pen: Pen, { cells, side, marker }: Marked): void {
  if (!marker || pen.lens.scale > 5) return;
  for (let at = cells.indexOf(marker); at >= 0; at = cells.indexOf(marker, at + 1)) {
    pen.disc(pen.at(at % side, Math.floor(at / side)), 3, { fill: "accent", stroke: "paper" });
  }
}

export function drawGrid(pen: Pen, truth: Truth, raster: Marked, extras: Extras = {}): void {
  const { scale, width, height } = pen.lens;
  const last = Math.sqrt(truth.numbers.length) - 0.5;
  const [low, high] = [pen.at(-0.5, -0.5), pen.at(last, last)];
  pen.box(low, high, { fill: "paper", stroke: "line" });
  drawRaster(pen, raster);
  drawMarkers(pen, raster);

  const zoomed = scale > 14;
  const cross = (
    { x, y }: { x: number; y: number },
    stroke: Colour,
    alpha: number,
    dash?: number[],
  ) => {
    pen.line(
      [
        { x, y: Math.max(0, low.y) },
        { x, y: Math.min(height, high.y) },
      ],
      { stroke, alpha, dash },
    );
    pen.line(
      [
        { x: Math.max(0, low.x), y },
        { x: Math.min(width, high.x), y },
      ],
      { stroke, alpha, dash },
    );
  };
  const cellBox = (x: number, y: number, half: number, stroke: Colour, line = 2) =>
    pen.box(pen.at(x - half, y - half), pen.at(x + half, y + half), { stroke, width: line });
  const { x, y } = pointOf(truth.start);
  const start = pen.at(x, y);
  if (extras.lines) {
    for (const hider of truth.friends) cross(pen.lens.toScreen(pointOf(hider)), "ink", 0.3);
  }
  cross(start, "ink", zoomed ? 0.25 : 0.8, [4, 4]);
  const away = Math.max(20, 2.2 * scale);
  for (const quadrant of quadrants) {
    const at = { x: start.x + quadrant.x * away, y: start.y + quadrant.y * away };
    pen.box(
      { x: at.x - 7, y: at.y - 8 },
      { x: at.x + 7, y: at.y + 8 },
      { fill: "paper", alpha: 0.9 },
      4,
    );
    pen.text(String(quadrant.number), at, 13, quadrant.colour, 700);
  }

  const { view } = extras;
  if (view?.searched) {
    for (const tie of truth.ties) cellBox(tie.column, tie.row, Math.max(0.5, 4 / scale), "accent");
    const end = pen.at(x + view.found.column, y + view.found.row);
    const short = Math.max(
      0,
      1 - Math.max(12, scale / 2) / Math.hypot(end.x - start.x, end.y - start.y),
    );
    const tip = { x: start.x + (end.x - start.x) * short, y: start.y + (end.y - start.y) * short };
    if (short > 0) pen.arrow(start, tip, "accent");
  }
  if (zoomed) {
    cellBox(x, y, 1.5, "ink", 1.5);
    for (const { offset, number } of view?.window ?? []) {
      if (number) cellBox(x + offset.column, y + offset.row, 0.44, "accent");
    }
  }

  // Up close, pieces move to their cell's corner and leave its number legible.
  const shift = zoomed ? 0.55 : 0;
  const sharers = new Map<string, number>();
  for (const [index, hider] of truth.friends.entries()) {
    const at = pen.at(hider.column - shift, hider.row - shift);
    const before = sharers.get(`${at.x} ${at.y}`) ?? 0;
    sharers.set(`${at.x} ${at.y}`, before + 1);
    at.x += before * (hider.column > last / 2 ? -13 : 13);
    if (zoomed) cellBox(hider.column, hider.row, 0.5, colourOf(truth.quadrants[index]));
    pen.token(friendName(index), at, 10, colourOf(truth.quadrants[index]));
    if (extras.answer?.length && extras.answer[index] !== truth.quadrants[index]) {
      pen.token("✗", { x: at.x + 10, y: at.y - 10 }, 7, "bad");
    }
  }
  drawSemia(pen, pen.at(x - shift, y - shift), 9);
}

export function describeGrid({ t }: Semia, { start, friends, quadrants }: Truth): string {
  const places = friends.map((at, index) =>
    t("friendAt", friendName(index), at.row, at.column, quadrants[index] ?? 0),
  );
  return [t("semiaAt", start.row, start.column), ...places].join(" ");
}
