// What stands on the wall, and keeps its size in pixels at every zoom.
import type { Board, Box } from "#wasm/bullseye.js";
import { Lens, type Point } from "../board/camera.ts";
import type { Colour, Pen } from "../board/pen.ts";
import type { Dart } from "./game.ts";

/** Darts are numbered once lattice points are this many pixels apart. */
const NUMBERED = 32;
const INSET = 64;

const colourOf = ({ reply }: Dart): Colour =>
  reply === "HIT" || reply === "CENTER" ? "good" : "bad";

const onStage = ({ lens }: Pen, { x, y }: Point, margin = 0) =>
  x >= -margin && y >= -margin && x <= lens.width + margin && y <= lens.height + margin;

/** A hit is a dot and a miss is a cross, so that colour is not the only cue. */
function drawMarks(pen: Pen, darts: readonly Dart[], size: number): void {
  // Of the darts on one spot only the last is drawn: a dot on top of a cross would look square.
  const marks = new Map<number, { at: Point; colour: Colour }>();
  for (const dart of darts) {
    const at = pen.lens.toScreen(dart);
    const spot = Math.round(at.x / 2) * 2 ** 14 + Math.round(at.y / 2);
    if (onStage(pen, at, size)) marks.set(spot, { at, colour: colourOf(dart) });
  }
  const shown = (colour: Colour) =>
    [...marks.values()].filter((mark) => mark.colour === colour).map(({ at }) => at);
  pen.shape({ stroke: "bad", width: Math.max(1.5, size / 2.2) }, (context) => {
    const arm = 0.8 * size;
    for (const { x, y } of shown("bad")) {
      context.moveTo(x - arm, y - arm);
      context.lineTo(x + arm, y + arm);
      context.moveTo(x - arm, y + arm);
      context.lineTo(x + arm, y - arm);
    }
  });
  pen.shape({ fill: "good" }, (context) => {
    for (const { x, y } of shown("good")) {
      context.moveTo(x + size, y);
      context.arc(x, y, size, 0, 2 * Math.PI);
    }
  });
}

export function drawDarts(pen: Pen, darts: readonly Dart[]): void {
  const { scale } = pen.lens;
  const size = Math.min(7, Math.max(darts.length > 40 ? 3.2 : 4, scale / 3.6));
  drawMarks(pen, darts, size);
  if (scale < NUMBERED) return;
  const firstOnEachPoint = new Map(darts.toReversed().map((dart) => [`${dart.x} ${dart.y}`, dart]));
  for (const dart of firstOnEachPoint.values()) {
    const { x, y } = pen.lens.toScreen(dart);
    if (onStage(pen, { x, y })) pen.text(`${dart.number}`, { x, y: y + 20 }, 11, colourOf(dart));
  }
}

/**
 * Rings and names a point. If it is off the stage, an arrow at the edge shows the way. The name goes
 * on the side that has less of `keepClear`.
 */
export function pointOut(
  pen: Pen,
  point: Point,
  text: string,
  colour: Colour,
  keepClear?: Box,
): void {
  const { width, height } = pen.lens;
  const at = pen.lens.toScreen(point);
  if (onStage(pen, at)) {
    pen.disc(at, 11, { stroke: colour, width: 2 });
    const crowdedAbove = keepClear && keepClear.low.y + keepClear.high.y > 2 * point.y;
    const below = at.y < 44 || (crowdedAbove && at.y < height - 44);
    pen.label(text, { x: at.x, y: at.y + (below ? 28 : -28) }, colour, 12);
    return;
  }
  const way = { x: at.x - width / 2, y: at.y - height / 2 };
  const length = Math.hypot(way.x, way.y);
  // The bottom of the stage belongs to the zoom buttons and the inset, and the top to the ruler.
  const room = { x: width / 2 - 8, y: height / 2 - (way.y > 0 ? INSET + 12 : 22) };
  const edge = length * Math.min(room.x / Math.abs(way.x), room.y / Math.abs(way.y));
  const along = (pixels: number) => ({
    x: width / 2 + (way.x / length) * pixels,
    y: height / 2 + (way.y / length) * pixels,
  });
  pen.arrow(along(edge - 48), along(edge), colour, 2.5);
  pen.label(text, along(edge - 52), colour, 12);
}

export const pointOutDart = (
  pen: Pen,
  dart: Dart,
  text: string = dart.reply,
  keepClear?: Box,
): void => pointOut(pen, dart, text, colourOf(dart), keepClear);

/** The bull: a ring around a dot. */
export function drawCentre(pen: Pen, centre: Point): void {
  const at = pen.lens.toScreen(centre);
  if (!onStage(pen, at, 10)) return;
  pen.disc(at, 8, { fill: "paper", stroke: "accent", width: 2.5 });
  pen.disc(at, 3.5, { fill: "accent" });
}

export function drawCrosshair(pen: Pen, point: Point): void {
  const { x, y } = pen.lens.toScreen(point);
  if (!onStage(pen, { x, y }, 20)) return;
  pen.shape({ stroke: "accent", width: 2 }, (context) => {
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ] as const) {
      context.moveTo(x + 6 * across, y + 6 * down);
      context.lineTo(x + 16 * across, y + 16 * down);
    }
  });
}

/** How far down the left of the stage is clear of the inset. */
export const insetTop = ({ lens }: Pen, wall: number): number =>
  lens.shot.span > wall ? lens.height : lens.height - INSET - 6;

/** Once zoomed in, a small map of the whole wall shows where the camera is. */
export function drawInset(pen: Pen, wall: number, board?: Board, dart?: Dart): void {
  const { shot, height } = pen.lens;
  const top = insetTop(pen, wall);
  if (top === height) return;
  const map = new Lens({ x: 0, y: 0, span: 2 * wall }, true, INSET, INSET);
  const at = (point: Point) => {
    const { x, y } = map.toScreen(point);
    return { x: x + 6, y: y + top };
  };
  const [low, high] = [at({ x: -wall, y: wall }), at({ x: wall, y: -wall })];
  pen.box(low, high, { fill: "paper", stroke: "soft" }, 3);
  if (board) {
    pen.disc(at(board.centre), board.radius * map.scale, { fill: "accent", alpha: 0.15 });
    pen.disc(at(board.centre), board.radius * map.scale, { stroke: "accent" });
  }
  if (dart && dart.reply !== "WRONG") pen.disc(at(dart), 2.5, { fill: colourOf(dart) });
  const { x, y } = at(shot);
  const half = Math.max(3.5, (shot.span * map.scale) / 2);
  pen.box(
    { x: x - half, y: y - half },
    { x: x + half, y: y + half },
    { stroke: "ink", width: 1.5 },
  );
}

/** Shows that a point can be dragged: anywhere, or with `angle`, in and out along it. */
export function drawHandle(pen: Pen, point: Point, angle?: number): void {
  const at = pen.lens.toScreen(point);
  if (!onStage(pen, at, 20)) return;
  pen.disc(at, 19, { fill: "accent", alpha: 0.18 });
  if (angle === undefined) return;
  pen.disc(at, 12, { fill: "accent", stroke: "paper", width: 1.5 });
  for (const reach of [-8, 8]) {
    const tip = { x: at.x + reach * Math.cos(angle), y: at.y - reach * Math.sin(angle) };
    pen.arrow(at, tip, "paper", 1.5);
  }
}
