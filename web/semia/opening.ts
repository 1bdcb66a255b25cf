// Three short scenes that tell the story, on a board of their own so that no round is spoiled.
import { html } from "lit/html.js";
import type { Pen } from "../board/pen.ts";
import type { Scene } from "../player/contract.ts";
import { openSession } from "../player/wasm.ts";
import { button } from "../ui/controls.ts";
import { drawFriend, drawSemia, drawSpirit } from "./characters.ts";
import { colourOf, pointOf, type Semia } from "./game.ts";
import {
  drawBlankGrid,
  drawGrid,
  drawMist,
  friendSize,
  gridFraming,
  numbersRaster,
  SIDE,
} from "./grid.ts";
import { drawLoupe } from "./loupe.ts";

const SCENES = ["hide", "write", "fog"] as const;
const BOARD = "104 100  52 160  18 132  168 24  142 62  22 96  178 128  76 182  150 172  110 22";
const MIDDLE = SIDE / 2;

const eased = (time: number) => 1 - (1 - Math.min(1, Math.max(0, time))) ** 3;

export default function opening(game: Semia): Scene {
  const sample = openSession(game.core);
  sample.openInput(BOARD);
  const [view, truth] = [sample.view(), sample.truth()];
  sample.delete();
  const raster = { ...numbersRaster(game, truth.numbers, view), marker: 0 };
  let index = 0;

  function drawHiding(pen: Pen): void {
    drawBlankGrid(pen);
    pen.rects("line", 0.6, (rect) => {
      const [from, to] = [pen.at(0, 0), pen.at(SIDE - 1, SIDE - 1)];
      for (let line = 5; line < SIDE; line += 5) {
        rect(pen.at(line, 0).x, from.y, 1, to.y - from.y);
        rect(from.x, pen.at(0, line).y, to.x - from.x, 1);
      }
    });
    for (const [friend, { row, column }] of truth.friends.entries()) {
      const way = eased(1.7 * pen.progress - 0.08 * friend);
      const [x, y] = [MIDDLE + 19 * (friend - 4), MIDDLE];
      const at = pen.at(x + (column - x) * way, y + (row - y) * way);
      drawFriend(pen, friend, at, friendSize(pen), colourOf(truth.quadrants[friend]));
    }
  }

  function drawWriting(pen: Pen): void {
    const row = SIDE * Math.min(1, pen.progress / 0.8);
    const cells = raster.cells.slice().fill(0, SIDE * Math.floor(row));
    drawGrid(pen, truth, { ...raster, cells }, { unseen: true });
    const rest = eased((pen.progress - 0.8) / 0.2);
    const sweep = MIDDLE + 80 * Math.sin(row / 10.6) * (1 - rest);
    if (rest === 1) drawLoupe(pen, truth, raster, { row: 124, column: 124 });
    drawSpirit(pen, pen.at(sweep, row + (MIDDLE - row) * rest), pen.lens.width / 17);
  }

  function drawFogFalling(pen: Pen): void {
    const start = pointOf(truth.start);
    drawGrid(pen, truth, raster, { unseen: true });
    drawMist(pen, start, 240 - 216 * eased(pen.progress));
    drawSemia(pen, pen.lens.toScreen(start), pen.lens.width / 18);
  }

  const said = () => game.t(`opening.${SCENES[index] ?? "fog"}`);

  return {
    framing: () => ({ home: gridFraming.home, schematic: true }),
    caption: said,
    describe: said,
    panel() {
      const { t } = game;
      const last = index === SCENES.length - 1;
      const next = () => (last ? game.endOpening() : game.act(() => index++));
      return html`<div class="row opening">
        ${button(t(last ? "opening.begin" : "opening.next"), next, { kind: "primary next" })}
        ${last ? "" : button(t("opening.skip"), () => game.endOpening(), { kind: "quiet" })}
        <span class="aside">${index + 1} / ${SCENES.length}</span>
      </div>`;
    },
    motion: () => [1500, 2600, 1800][index] ?? 0,
    draw: (pen) => [drawHiding, drawWriting, drawFogFalling][index]?.(pen),
  };
}
