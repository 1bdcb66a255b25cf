// The field, and what happens on it, in words.
import type { Cell, Ground, View } from "#wasm/tag.js";
import {
  bitsOf,
  cellText,
  directionOf,
  hasTree,
  type Mark,
  marked,
  onGrid,
  type Runner,
  runnerCount,
  runnersWhere,
  type Tag,
} from "./game.ts";

/** How far from the seeker the board is read out: all that can matter in the next turn. */
const NEAR = 4;

export function runnerInWords(game: Tag, runner: Runner): string {
  const { t } = game;
  const deeds = (["TurnedRound", "Moved", "Blocked", "Caught", "Hidden"] as const)
    .filter((mark) => runner.marks & bitsOf(game, mark))
    .map((mark) => t(`mark.${mark}`));
  const pose = t(
    "runnerAt",
    String(runner.number),
    cellText(runner),
    t(directionOf(game, runner.facing)),
  );
  return deeds.length > 0 ? `${pose}: ${deeds.join(", ")}.` : `${pose}.`;
}

export function cellInWords(game: Tag, ground: Ground, view: View, cell: Cell): string {
  const { t } = game;
  const here = runnersWhere(view, (row, column) => row === cell.row && column === cell.column);
  const tree = hasTree(ground, cell);
  const runners = here.map((runner) => runnerInWords(game, runner));
  if (here.length === 0) return t(tree ? "treeAt" : "nobodyAt", cellText(cell));
  return [...runners, tree ? t("treeToo") : ""].join(" ").trim();
}

export function flightInWords(game: Tag, view: View): string {
  const { t } = game;
  const count = (mark: Mark) => marked(game, view, mark).length;
  if (count("Close") === 0) return t("nobodyClose");
  const [turned, blocked] = [count("TurnedRound"), count("Blocked")];
  return [
    t("fled", count("Close")),
    turned && t("turned", turned),
    blocked && t("blocked", blocked),
  ]
    .filter(Boolean)
    .join(" ");
}

export function lookInWords(game: Tag, view: View): string {
  const { t } = game;
  const [caught, hidden] = [
    marked(game, view, "Caught").length,
    marked(game, view, "Hidden").length,
  ];
  const catches = caught ? t("caught", caught, view.turn, view.score) : t("nobodyCaught");
  return hidden ? `${catches} ${t("hidden", hidden)}` : catches;
}

/** Enough to play by: the seeker, and the runners and trees around her. */
export function describe(game: Tag, ground: Ground, view: View): string {
  const { t } = game;
  const { cell, facing } = view.seeker;
  const gap = (row: number, column: number) =>
    Math.abs(row - cell.row) + Math.abs(column - cell.column);
  const runners = runnersWhere(view, (row, column) => gap(row, column) <= NEAR)
    .sort((a, b) => gap(a.row, a.column) - gap(b.row, b.column))
    .map((runner) => runnerInWords(game, runner));
  const trees: string[] = [];
  for (let row = cell.row - NEAR; row <= cell.row + NEAR; row++) {
    for (let column = cell.column - NEAR; column <= cell.column + NEAR; column++) {
      const near = { row, column };
      if (gap(row, column) <= NEAR && onGrid(ground, near) && hasTree(ground, near))
        trees.push(cellText(near));
    }
  }
  return [
    t("field", ground.size, runnerCount(view), cellText(cell), t(facing)),
    ...runners,
    trees.length > 0 ? t("treesNear", trees.join(", ")) : "",
  ].join(" ");
}
