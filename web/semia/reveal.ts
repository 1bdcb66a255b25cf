// After the verdict: the fog lifts, and the round says what it has to teach.
import { html } from "lit/html.js";
import type { Scene } from "../player/contract.ts";
import type { Markup } from "../ui/controls.ts";
import { pointOf, type Semia } from "./game.ts";
import {
  describeGrid,
  drawGrid,
  drawMist,
  gridFraming,
  numberSigns,
  numbersRaster,
} from "./grid.ts";
import { chips, windowPicture } from "./key.ts";
import { drawLoupe } from "./loupe.ts";

export function reveal(game: Semia): Scene {
  const { session } = game;
  const [view, truth, debrief] = [session.view(), session.truth(), session.debrief()];
  const { sheet } = session.guide();
  const won = game.state.outcome?.verdict === "AC";
  const raster = numbersRaster(game, truth.numbers, view);

  function panel(): Markup {
    const { t } = game;
    const tiles = html`<div class="picture">
      ${windowPicture(t("yourTile"), view, debrief.laid, sheet)}${windowPicture(t("rightTile"), view, debrief.right, sheet)}
    </div>`;
    return [
      debrief.laid.length > 0 && sheet.labels.length > 0 ? tiles : "",
      won || view.answer.length === 0 ? "" : chips(game, view.answer, truth.quadrants),
      html`<p class="aside">${t("trueStart", truth.start.row, truth.start.column)}</p>`,
    ];
  }

  return {
    framing: () => gridFraming,
    caption: () => "",
    verdict: () => game.t.note(debrief.says),
    panel,
    signs: () => numberSigns(game, view),
    focus: () => pointOf(truth.start),
    describe: () => describeGrid(game, truth),
    motion: () => 1400,
    followsPointer: true,
    draw(pen) {
      const lifted = Math.min(1, pen.progress / 0.6);
      // Once they have been found, the friends jump for joy.
      const hop = won ? Math.abs(Math.sin(2 * Math.PI * Math.max(0, pen.progress / 0.5 - 1))) : 0;
      drawGrid(pen, truth, raster, { view, answer: view.answer, hop, seeing: true });
      if (lifted < 1) drawMist(pen, pointOf(truth.start), 8 + 230 * lifted ** 2);
      else drawLoupe(pen, truth, raster, (view.digits === 0 && truth.ties[0]) || truth.start);
    },
  };
}
