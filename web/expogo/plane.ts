// Draws the plane, and what stands on it.
import type { Diamond } from "#wasm/expogo.js";
import type { Point } from "../board/camera.ts";
import type { Colour, Ink, Pen } from "../board/pen.ts";
import { grouped } from "../words/words.ts";
import { cornersOf } from "./framing.ts";
import { ORIGIN, pointText } from "./game.ts";

const away = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The lattice points in view: left, bottom, right, top. */
export function windowOf({ lens }: Pen): [number, number, number, number] {
  const low = lens.toWorld({ x: 0, y: lens.height });
  const high = lens.toWorld({ x: lens.width, y: 0 });
  return [Math.floor(low.x), Math.floor(low.y), Math.ceil(high.x), Math.ceil(high.y)];
}

/** The axes, over lines a power of two apart. */
export function drawPaper(pen: Pen, ruled = true): void {
  const { width, height, scale } = pen.lens;
  const [left, bottom, right, top] = windowOf(pen);
  const gap = 2 ** Math.max(0, Math.ceil(Math.log2(14 / scale)));
  const rule = (xs: number[], ys: number[], colour: Colour, alpha: number) =>
    pen.rects(colour, alpha, (rect) => {
      for (const x of xs) rect(pen.at(x, 0).x - 0.5, 0, 1, height);
      for (const y of ys) rect(0, pen.at(0, y).y - 0.5, width, 1);
    });
  const multiples = (low: number, high: number) =>
    Array.from({ length: (high - low) / gap + 2 }, (_, at) => (Math.floor(low / gap) + at) * gap);
  if (ruled) rule(multiples(left, right), multiples(bottom, top), "line", 0.7);
  rule([0], [0], "soft", 0.5);
  if (ruled && gap > 1) pen.label(`□ = ${grouped(gap)}`, { x: 0, y: height }, "ink", 11);
}

/**
 * The part of a line that is on or near the stage. Zoomed in, a jump can be 10^10 pixels long, and
 * a canvas draws that badly or not at all.
 */
function clipped({ lens }: Pen, from: Point, to: Point): [Point, Point] | undefined {
  let [enters, leaves] = [0, 1];
  for (const [axis, length] of [
    ["x", lens.width],
    ["y", lens.height],
  ] as const) {
    const run = to[axis] - from[axis];
    const [a, b] = [(-40 - from[axis]) / run, (length + 40 - from[axis]) / run];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  const at = (part: number) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  });
  return enters <= leaves ? [at(enters), at(leaves)] : undefined;
}

export function drawLine(pen: Pen, from: Point, to: Point, ink: Ink): void {
  const ends = clipped(pen, pen.lens.toScreen(from), pen.lens.toScreen(to));
  if (ends) pen.line(ends, ink);
}

export function drawDiamond(pen: Pen, diamond: Omit<Diamond, "spacing">, ink: Ink): void {
  const { centre, radius } = diamond;
  const corners = cornersOf(diamond);
  if (ink.stroke) {
    for (const [at, corner] of corners.entries())
      drawLine(pen, corner, corners[(at + 1) % 4] ?? corner, ink);
    return;
  }
  // Along the diagonals it is a box, so it can be cut down to the stage by clamping.
  const { shot, width, height, scale } = pen.lens;
  const reach = (width + height) / scale;
  const sides = (middle: number, seen: number) =>
    [-radius, radius].map((side) => Math.max(seen - reach, Math.min(middle + side, seen + reach)));
  const [u0 = 0, u1 = 0] = sides(centre.x + centre.y, shot.x + shot.y);
  const [v0 = 0, v1 = 0] = sides(centre.x - centre.y, shot.x - shot.y);
  const at = (u: number, v: number) => pen.at((u + v) / 2, (u - v) / 2);
  pen.line([at(u0, v0), at(u1, v0), at(u1, v1), at(u0, v1)], ink);
}

/** An arrow for each jump, with its length where there is room. */
export function drawPath(pen: Pen, path: readonly Point[], colour: Colour = "accent"): void {
  const jumps = path.slice(1).map((to, at) => ({ from: path[at] ?? to, to }));
  const labels: { text: string; at: Point }[] = [];
  for (const { from, to } of jumps) {
    const ends = clipped(pen, pen.lens.toScreen(from), pen.lens.toScreen(to));
    if (!ends) continue;
    const [start, end] = ends;
    const pixels = away(start, end);
    if (pixels < 24) {
      pen.line(ends, { stroke: colour, width: 2.5 });
      continue;
    }
    // The head stops short, so that the piece on the landing does not cover it.
    const part = 1 - 11 / pixels;
    const tip = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    pen.line(ends, { stroke: colour, width: 2.5 });
    pen.arrow(start, tip, colour, 2.5);
    pen.disc(end, 3.5, { fill: colour });
    const text = grouped(away(from, to));
    const whole = pixels > away(from, to) * pen.lens.scale - 1;
    if (whole && pixels > 50 + 8 * text.length)
      labels.push({ text, at: { x: (start.x + tip.x) / 2, y: (start.y + tip.y) / 2 } });
  }
  // Last, since a later jump may come back over an earlier one.
  for (const { text, at } of labels) pen.label(text, at, colour, 11);
  if (path[0]?.x === 0 && path[0].y === 0) drawOrigin(pen);
}

export function drawOrigin(pen: Pen): void {
  pen.disc(pen.lens.toScreen(ORIGIN), 4.5, { fill: "paper", stroke: "ink", width: 2 });
}

export function drawJumper(pen: Pen, point: Point): void {
  const at = pen.lens.toScreen(point);
  pen.disc(at, 8, { fill: "accent", stroke: "paper", width: 2 });
}

/** Out of view, it becomes an arrow on the edge of the stage. */
export function drawTarget(pen: Pen, target: Point, colour: Colour = "q2"): void {
  const { width, height } = pen.lens;
  const at = pen.lens.toScreen(target);
  const run = { x: at.x - width / 2, y: at.y - height / 2 };
  if (Math.abs(run.x) <= width / 2 && Math.abs(run.y) <= height / 2) {
    pen.disc(at, 12, { fill: "paper", stroke: colour, width: 3 });
    pen.disc(at, 5, { fill: colour });
    const below = target.y < 0 ? at.y < height - 44 : at.y < 44;
    pen.label(pointText(target), { x: at.x, y: at.y + (below ? 28 : -28) }, colour);
    return;
  }
  const part = Math.min((width / 2 - 10) / Math.abs(run.x), (height / 2 - 10) / Math.abs(run.y));
  const back = (pixels: number) => {
    const along = part - pixels / Math.hypot(run.x, run.y);
    return { x: width / 2 + run.x * along, y: height / 2 + run.y * along };
  };
  pen.arrow(back(26), back(0), colour, 3);
  pen.disc(back(32), 8, { fill: "paper", stroke: colour, width: 2.5 });
  pen.disc(back(32), 3, { fill: colour });
}
