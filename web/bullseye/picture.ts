// The one picture that every mode draws, and the same in words.

import type { Board, Region } from "#wasm/bullseye.js";
import type { Pen } from "../board/pen.ts";
import type { Sign } from "../player/legend.ts";
import { type Bullseye, type Dart, dartInWords } from "./game.ts";
import { drawCentre, drawDarts, drawInset, insetTop } from "./marks.ts";
import { drawBoard, drawLattice, drawOutline, drawRegion, drawRulers, drawWall } from "./wall.ts";

export interface Picture {
  wall: number;
  darts: readonly Dart[];
  /** Without it, nothing that depends on the board is asked of the core. */
  board?: Board;
  region?: Region;
  contours?: readonly Float64Array[];
}

export function drawPicture(pen: Pen, game: Bullseye, picture: Picture): void {
  const { session } = game;
  const { wall, darts, board, region, contours = [] } = picture;
  drawWall(pen, wall);
  if (board) drawBoard(pen, session, board);
  if (region) drawRegion(pen, session, region);
  for (const contour of contours) drawOutline(pen, session, contour, { stroke: "q2", width: 1.25 });
  drawLattice(pen, wall, board && game);
  drawRulers(pen, wall, insetTop(pen, wall));
  drawDarts(pen, darts);
  if (board) drawCentre(pen, board.centre);
  drawInset(pen, wall, board, darts.at(-1));
}

export function describePicture(game: Bullseye, { wall, darts, board, region }: Picture): string {
  const { t } = game;
  const hits = darts.filter(({ reply }) => reply === "HIT").length;
  const misses = darts.filter(({ reply }) => reply === "MISS").length;
  const last = darts.at(-1);
  return [
    t("wall", wall),
    board && t("boardAt", board.centre.x, board.centre.y, board.radius),
    last && `${t("tally", hits, misses)} ${dartInWords(game, last)}`,
    region && regionInWords(game, region),
  ]
    .filter(Boolean)
    .join(" ");
}

export function regionInWords({ t }: Bullseye, { centres, bounds }: Region): string {
  const { low, high } = bounds;
  const where = t("region.within", low.x, high.x, low.y, high.y);
  return centres.length > 0 ? `${t("region.count", centres.length / 2)} ${where}` : where;
}

export function signsOf({ t }: Bullseye, { region }: Picture): Sign[] {
  const shaded: Sign = { glyph: "■", colour: "q2", alpha: 0.4, text: t("legend.region") };
  return [
    { glyph: "●", colour: "good", text: "HIT" },
    { glyph: "✕", colour: "bad", text: "MISS" },
    ...(region ? [shaded] : []),
  ];
}
