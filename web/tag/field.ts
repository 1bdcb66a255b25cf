// Draws the grid and everyone on it.
import type { Cell, Ground, View } from "#wasm/tag.js";
import type { Point } from "../board/camera.ts";
import type { Colour, Ink, Pen } from "../board/pen.ts";
import { drawRaster } from "../board/raster.ts";
import {
  bitsOf,
  eachRunner,
  hasTree,
  type Mark,
  placeOf,
  type Runner,
  runnersWhere,
  type Tag,
  turnsOf,
} from "./game.ts";
import { toward, traceCross, traceDrop, traceTree } from "./pieces.ts";

/** With more cells than this in view, each is only a coloured square. */
const MOST_DRAWN = 700;

/** How runners are drawn. Numbers count from 1. */
export interface Look {
  colour(number: number, marks: number): Colour;
  text(number: number): string;
}

export interface Dress {
  /** The cells that the seeker walks, drawn over the spiral. */
  route: readonly Cell[];
  /** The mark that makes a runner show as close. */
  close?: Mark;
  /** Whether to show where the runners have just come from. */
  tracks?: boolean;
  /** In place of each runner's usual colour and its number. */
  look?: Look;
}

const centre = (pen: Pen, { row, column }: Cell): Point => pen.at(column, row);

/** The box around a straight run of cells. */
export function frameCells(pen: Pen, cells: readonly Cell[], ink: Ink, inset = 0.06): void {
  if (cells.length === 0) return;
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const half = 0.5 - inset;
  const from = pen.at(Math.min(...columns) - half, Math.min(...rows) - half);
  const to = pen.at(Math.max(...columns) + half, Math.max(...rows) + half);
  pen.box(from, to, ink, pen.lens.scale * 0.16);
}

export function drawSight(pen: Pen, cells: readonly Cell[], dash?: number[]): void {
  frameCells(pen, cells, { fill: "accent", alpha: 0.16 });
  frameCells(pen, cells, { stroke: "accent", width: 2, dash });
}

/** The first and last row and column in view. */
function inView({ lens }: Pen, size: number): { first: Cell; last: Cell } {
  const held = ({ x, y }: Point) => ({
    row: Math.max(1, Math.min(size, Math.round(y))),
    column: Math.max(1, Math.min(size, Math.round(x))),
  });
  return {
    first: held(lens.toWorld({ x: 0, y: 0 })),
    last: held(lens.toWorld({ x: lens.width, y: lens.height })),
  };
}

function drawFromAfar(pen: Pen, ground: Ground, view: View, look: Look): void {
  const colours: Colour[] = ["paper", "q1", "q2", "bad"];
  const { trees, size } = ground;
  const cells = trees.slice();
  eachRunner(view, (number, row, column, marks) => {
    const place = placeOf(ground, { row, column });
    cells[place] = 2 * colours.indexOf(look.colour(number, marks)) + (trees[place] ?? 0);
  });
  // A runner under a tree is fainter.
  const ink = (value: number): Ink =>
    value === 1
      ? { fill: "good", alpha: 0.3 }
      : { fill: colours[value >> 1], alpha: value % 2 ? 0.45 : 0.85 };
  drawRaster(pen, { cells, side: size, first: 1, look: "tag", ink });
}

function drawCells(pen: Pen, ground: Ground, runners: readonly Runner[]): void {
  const { scale } = pen.lens;
  const { first, last } = inView(pen, ground.size);
  const from = pen.at(first.column - 0.5, first.row - 0.5);
  const to = pen.at(last.column + 0.5, last.row + 0.5);
  const taken = new Set(runners.map((runner) => placeOf(ground, runner)));
  for (let row = first.row; row <= last.row; row++) {
    const trees: Cell[] = [];
    for (let column = first.column; column <= last.column; column++)
      if (hasTree(ground, { row, column })) trees.push({ row, column });
    pen.rects("good", 0.2, (rect) => {
      for (const { x, y } of trees.map((tree) => centre(pen, tree)))
        rect(x - scale / 2, y - scale / 2, scale, scale);
    });
    // A tree steps into the corner of a cell that it shares.
    pen.shape({ fill: "good" }, (path) => {
      for (const tree of trees) {
        const aside = taken.has(placeOf(ground, tree)) ? 0.31 : 0;
        traceTree(path, pen.at(tree.column - aside, row - aside), scale * (aside ? 0.33 : 0.56));
      }
    });
  }
  pen.rects("line", 1, (rect) => {
    for (let x = from.x; x < to.x + 1; x += scale) rect(x - 0.5, from.y, 1, to.y - from.y);
    for (let y = from.y; y < to.y + 1; y += scale) rect(from.x, y - 0.5, to.x - from.x, 1);
  });
}

/** The cells on which a runner is close enough to move, with a line round them all. */
function drawAlarm(pen: Pen, zone: readonly Cell[]): void {
  const { scale } = pen.lens;
  const inside = new Set(zone.map(({ row, column }) => `${row} ${column}`));
  pen.shape({ fill: "q2", alpha: 0.08 }, (path) => {
    for (const { x, y } of zone.map((cell) => centre(pen, cell)))
      path.rect(x - scale / 2, y - scale / 2, scale, scale);
  });
  pen.shape({ stroke: "q2", width: 1.5 }, (path) => {
    for (const { row, column } of zone) {
      for (const facing of [0, 1, 2, 3]) {
        const beyond = toward({ x: column, y: row }, facing, 1);
        if (inside.has(`${Math.round(beyond.y)} ${Math.round(beyond.x)}`)) continue;
        const edge = toward(pen.at(column, row), facing, scale / 2);
        const [a, b] = [toward(edge, facing + 1, scale / 2), toward(edge, facing - 1, scale / 2)];
        path.moveTo(a.x, a.y);
        path.lineTo(b.x, b.y);
      }
    }
  });
}

/** Those on one cell. A crowd shows each direction that someone faces, and how many it is. */
function drawRunners(pen: Pen, here: Runner[], beside: boolean, look: Look, caught: number) {
  const [runner] = here;
  if (!runner) return;
  const { scale } = pen.lens;
  const [colour, text] = [look.colour(runner.number, runner.marks), look.text(runner.number)];
  const radius = scale * (beside ? 0.17 : 0.26);
  const at = beside ? pen.at(runner.column + 0.28, runner.row + 0.28) : centre(pen, runner);
  if (beside) pen.disc(at, radius + 1.5, { fill: "paper" });
  pen.shape({ fill: colour }, (path) => {
    for (const { facing } of here) traceDrop(path, at, facing, radius);
  });
  const size = Math.min(18, radius * Math.min(1.25, 3.1 / text.length));
  if (runner.marks & caught)
    pen.shape({ stroke: "paper", width: radius / 4 }, (path) => traceCross(path, at, radius * 0.4));
  else if (here.length === 1 && size >= 7) pen.text(text, at, size, "paper", 700);
  if (here.length === 1) return;
  const badge = { x: at.x + radius * 1.1, y: at.y - radius * 1.1 };
  pen.token(String(here.length), badge, Math.min(11, Math.max(6.5, scale * 0.16)), "ink");
}

function drawSeeker(pen: Pen, cell: Cell, facing: number): void {
  const radius = Math.max(4, pen.lens.scale * 0.33);
  const at = centre(pen, cell);
  const ink: Ink = { fill: "accent", stroke: "paper", width: 1.5 };
  pen.shape(ink, (path) => traceDrop(path, at, facing, radius));
  pen.disc(at, radius * 0.58, { fill: "paper" });
  pen.disc(toward(at, facing, radius * 0.2), radius * 0.3, { fill: "accent" });
}

/** The numbers of the rows and columns. They stay on the stage when the grid's edge leaves it. */
function drawRulers(pen: Pen, size: number): void {
  const { scale, width, height } = pen.lens;
  const { first, last } = inView(pen, size);
  const corner = pen.at(0.5, 0.5);
  const [x, y] = [Math.max(18, corner.x), Math.max(18, corner.y)];
  pen.box({ x: 0, y: 0 }, { x, y: height }, { fill: "well" });
  pen.box({ x: 0, y: 0 }, { x: width, y }, { fill: "well" });
  const every = [1, 2, 5, 10].find((step) => step * scale >= 17) ?? 10;
  const number = (value: number, at: Point) =>
    value % every === 0 && pen.text(String(value), at, 11, "soft", 400);
  for (let row = first.row; row <= last.row; row++)
    if (pen.at(0, row).y > y) number(row, { x: x - 9, y: pen.at(0, row).y });
  for (let column = first.column; column <= last.column; column++)
    if (pen.at(column, 0).x > x) number(column, { x: pen.at(column, 0).x, y: y - 9 });
}

/** `under` draws on the ground, beneath the runners. */
export function drawField(
  pen: Pen,
  game: Tag,
  ground: Ground,
  view: View,
  dress: Dress,
  under?: () => void,
) {
  const { size } = ground;
  const { scale } = pen.lens;
  const [caught, moved] = [bitsOf(game, "Caught"), bitsOf(game, "Moved")];
  const close = dress.close ? bitsOf(game, dress.close) : 0;
  const look = dress.look ?? {
    colour: (_, marks) => (marks & caught ? "bad" : marks & close ? "q2" : "q1"),
    text: String,
  };
  const { first, last } = inView(pen, size);
  const afar = (last.row - first.row) * (last.column - first.column) > MOST_DRAWN;
  const shown = (row: number, column: number) =>
    row >= first.row && row <= last.row && column >= first.column && column <= last.column;
  const runners = afar ? [] : runnersWhere(view, shown);
  const trace = (cells: readonly Cell[], ink: Ink) =>
    pen.line(
      cells.map((cell) => centre(pen, cell)),
      ink,
    );

  pen.box(pen.at(0.5, 0.5), pen.at(size + 0.5, size + 0.5), { fill: "paper", stroke: "line" });
  if (afar) drawFromAfar(pen, ground, view, look);
  else {
    drawCells(pen, ground, runners);
    trace(ground.spiral, { stroke: "accent", alpha: 0.22, width: 1.5 });
  }
  if (dress.close) drawAlarm(pen, view.alarmZone);
  trace(dress.route, { stroke: "accent", alpha: 0.4, width: Math.max(2, scale * 0.09) });
  under?.();

  for (const runner of dress.tracks ? runners.filter(({ marks }) => marks & moved) : []) {
    const at = centre(pen, runner);
    const behind = toward(at, runner.facing, -scale);
    pen.line([behind, at], { stroke: "q2", width: scale * 0.07, dash: [0, scale * 0.14] });
  }
  drawSeeker(pen, view.seeker.cell, turnsOf(game, view.seeker.facing));
  const seeker = placeOf(ground, view.seeker.cell);
  const byCell = new Map<number, Runner[]>();
  for (const runner of runners) {
    const place = placeOf(ground, runner);
    byCell.set(place, [...(byCell.get(place) ?? []), runner]);
  }
  for (const [place, here] of byCell) drawRunners(pen, here, place === seeker, look, caught);
  drawRulers(pen, size);
}
