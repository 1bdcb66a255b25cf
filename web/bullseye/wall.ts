// The wall and what lies flat on it. A canvas keeps coordinates in 32-bit floats, so nothing here
// gives it a point that is far off the stage: the core cuts each shape down to the viewport first.

import type { Board, MainModule, Region, Viewport } from "#wasm/bullseye.js";
import type { Lens, Point } from "../board/camera.ts";
import type { Colour, Ink, Pen } from "../board/pen.ts";
import type { SessionOf } from "../player/wasm.ts";
import { grouped, superscript } from "../words/words.ts";
import { type Bullseye, pointsFrom } from "./game.ts";

/** Lattice points are drawn once they are this many pixels apart, and no more than this many. */
const LATTICE = { gap: 7, most: 3000 };

const viewportOf = ({ shot, width, height, scale }: Lens): Viewport => ({
  centre: { x: shot.x, y: shot.y },
  reach: { x: width / 2 / scale, y: height / 2 / scale },
});

/** The wall's part of the stage, in world units. */
function inSight(lens: Lens, wall: number) {
  const { centre, reach } = viewportOf(lens);
  const beyond = 4 / lens.scale;
  const side = (at: number) => Math.min(Math.max(at, -wall), wall);
  return {
    left: side(centre.x - reach.x - beyond),
    right: side(centre.x + reach.x + beyond),
    bottom: side(centre.y - reach.y - beyond),
    top: side(centre.y + reach.y + beyond),
  };
}

function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** The least of 1, 2, 5, 10, 20… that is at least this many pixels long. */
function stepOf(lens: Lens, pixels: number): number {
  const least = Math.max(1, pixels / lens.scale);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

function showsLattice(lens: Lens, wall: number): boolean {
  const { left, right, bottom, top } = inSight(lens, wall);
  return lens.scale >= LATTICE.gap && (right - left) * (top - bottom) <= LATTICE.most;
}

/** A polygon that the core gave relative to the middle of the viewport. */
function drawPolygon(pen: Pen, corners: Float64Array, ink: Ink): void {
  const { width, height, scale } = pen.lens;
  pen.shape(ink, (context) => {
    for (const { x, y } of pointsFrom(corners)) {
      context.lineTo(width / 2 + x * scale, height / 2 - y * scale);
    }
    context.closePath();
  });
}

function drawSquares(pen: Pen, points: Point[], side: number, colour: Colour, alpha = 1): void {
  const { width, height } = pen.lens;
  pen.rects(colour, alpha, (rect) => {
    for (const point of points) {
      const { x, y } = pen.lens.toScreen(point);
      if (x < -side || y < -side || x > width + side || y > height + side) continue;
      rect(x - side / 2, y - side / 2, side, side);
    }
  });
}

export function drawWall(pen: Pen, wall: number): void {
  const { left, right, bottom, top } = inSight(pen.lens, wall);
  const [from, to] = [pen.at(left, top), pen.at(right, bottom)];
  pen.box(from, to, { fill: "paper", stroke: "line", width: 1.5 });
  const step = stepOf(pen.lens, 40);
  pen.rects("line", 0.6, (rect) => {
    for (const x of multiples(step, left, right))
      rect(pen.at(x, 0).x - 0.5, from.y, 1, to.y - from.y);
    for (const y of multiples(step, bottom, top))
      rect(from.x, pen.at(0, y).y - 0.5, to.x - from.x, 1);
  });
}

/** With `game`, the points that its board covers stand out, as the grader itself sorts them. */
export function drawLattice(pen: Pen, wall: number, game?: Bullseye): void {
  const { lens } = pen;
  if (!showsLattice(lens, wall)) return;
  const { left, right, bottom, top } = inSight(lens, wall);
  const columns = multiples(1, left, right);
  const points = multiples(1, bottom, top).flatMap((y) => columns.map((x) => ({ x, y })));
  const side = Math.min(5, 1 + lens.scale / 14);
  const large = lens.scale > 14 && points.length < 500;
  const drawDots = (dots: Point[], size: number, fill: Colour, alpha: number) => {
    if (!large) drawSquares(pen, dots, size, fill, alpha);
    else for (const dot of dots) pen.disc(lens.toScreen(dot), size / 2, { fill, alpha });
  };
  drawDots(points, side, "soft", 0.45);
  if (!game) return;
  const replies = game.core.replies();
  const lattice = game.session.visibleLattice(viewportOf(lens));
  const covered: Point[] = [];
  for (const [index, reply] of lattice.replies.entries()) {
    if (replies[reply] === "MISS") continue;
    const row = Math.floor(index / lattice.columns);
    covered.push({ x: lattice.first.x + (index % lattice.columns), y: lattice.first.y + row });
  }
  drawDots(covered, side * 1.6, "accent", 1);
}

/** A multiple of `step`. Very round ones are written as a contest's statement would write them. */
function numeral(value: number, step: number): string {
  const [, digit, zeros = ""] = /^([1-9])(0+)$/.exec(String(Math.abs(value))) ?? [];
  const sign = value < 0 ? "−" : "";
  if (!digit || step < 1e8) return sign + grouped(Math.abs(value));
  return `${sign}${digit === "1" ? "" : `${digit}·`}10${superscript(zeros.length)}`;
}

/** The grid's coordinates: x along the top, and y down the left as far as `floor` pixels. */
export function drawRulers(pen: Pen, wall: number, floor: number): void {
  const { lens } = pen;
  const { left, right, bottom, top } = inSight(lens, wall);
  const step = stepOf(lens, 40);
  const corner = pen.at(left, top);
  /** Long numerals go on every second or third line. */
  const ticks = (low: number, high: number) => {
    const all = multiples(step, low, high).map((value) => ({ value, text: numeral(value, step) }));
    const half = Math.max(0, ...all.map(({ text }) => 3.2 * text.length));
    const every = step * Math.ceil((2 * half + 8) / (step * lens.scale));
    return { half, shown: all.filter(({ value }) => value % every === 0) };
  };
  const row = Math.max(10, corner.y - 11);
  const xs = ticks(left, right);
  for (const { value, text } of xs.shown) {
    const { x } = pen.at(value, 0);
    const half = 3 * text.length;
    if (x > half && x < lens.width - half) pen.text(text, { x, y: row }, 11, "soft", 400);
  }
  const ys = ticks(bottom, top);
  const outside = corner.x >= 2 * ys.half + 2;
  for (const { value, text } of ys.shown) {
    const half = 3.2 * text.length + 4;
    const x = outside ? corner.x - half : Math.max(0, corner.x) + half;
    const y = pen.at(0, value).y - (outside ? 0 : 9);
    if (y > row + 10 && y < floor - 6) pen.text(text, { x, y }, 11, "soft", 400);
  }
}

export function drawBoard(
  pen: Pen,
  session: SessionOf<MainModule>,
  { centre, radius }: Board,
): void {
  const { lens } = pen;
  const rim = session.visibleBoard(viewportOf(lens));
  drawPolygon(pen, rim, { fill: "accent", alpha: 0.1 });
  // The pattern is only for looks, so the canvas may draw it while the board is of a sane size.
  const size = radius * lens.scale;
  if (size < 4 * lens.width) {
    const { x, y } = lens.toScreen(centre);
    pen.shape({ fill: "accent", alpha: 0.07 }, (context) => {
      for (let sector = 0; sector < 10; sector++) {
        const angle = ((sector + 0.25) * Math.PI) / 5;
        context.moveTo(x, y);
        context.arc(x, y, 0.92 * size, angle, angle + Math.PI / 10);
      }
    });
    for (const share of [0.55, 0.92])
      pen.disc({ x, y }, share * size, { stroke: "accent", alpha: 0.2 });
  }
  drawPolygon(pen, rim, { stroke: "accent", width: 2 });
}

export function drawOutline(
  pen: Pen,
  session: SessionOf<MainModule>,
  outline: Float64Array,
  ink: Ink,
): void {
  drawPolygon(pen, session.visiblePart(outline, viewportOf(pen.lens)), ink);
}

/** Where the centre can still be: point by point once the core can list them. */
export function drawRegion(
  pen: Pen,
  session: SessionOf<MainModule>,
  { outline, centres }: Region,
): void {
  const { scale } = pen.lens;
  if (centres.length > 0) {
    const side = Math.max(2, scale > 5 ? 0.86 * scale : scale);
    drawSquares(pen, pointsFrom(centres), side, "q2", 0.32);
  } else {
    drawOutline(pen, session, outline, { fill: "q2", alpha: 0.22 });
    drawOutline(pen, session, outline, { stroke: "q2", width: 1.5 });
  }
}
