// After a lost round: the way down to the lattice point that went wrong.
import { html } from "lit/html.js";
import type { Board, Clue } from "#wasm/bullseye.js";
import { type Point, shotAround } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import type { Markup } from "../ui/controls.ts";
import { button } from "../ui/controls.ts";
import { type Bullseye, type Dart, dartInWords } from "./game.ts";
import { pointOutDart } from "./marks.ts";

export interface Review {
  panel(): Markup;
  draw(pen: Pen): void;
}

/** Nothing if the round is won, or if no dart is on the wall. */
export function reviewOf(
  game: Bullseye,
  { centre }: Board,
  darts: readonly Dart[],
): Review | undefined {
  if (darts.at(-1)?.reply === "CENTER") return undefined;
  const withDarts = (clues: Clue[]) =>
    clues.flatMap((clue) => {
      const dart = darts[clue.number - 1];
      return dart ? [{ ...clue, dart }] : [];
    });
  const nearest = withDarts(game.session.nearest());
  const grazing = withDarts(game.session.grazing());
  const [best] = nearest;
  if (!best) return undefined;
  /** Which of the grazing darts is being looked at, or -1 for the centre. */
  let onRim = -1;

  const toCentre = () => {
    onRim = -1;
    game.look(shotAround([centre, best.dart], 2));
    game.say(`${dartInWords(game, best.dart)} ${game.t("centreAt", centre.x, centre.y)}`);
  };
  const toRim = () => {
    onRim = (onRim + 1) % grazing.length;
    const clue = grazing[onRim];
    if (!clue) return;
    game.look(shotAround([clue.dart], 2));
    game.say(`${dartInWords(game, clue.dart)} ${game.t("review.excess", clue.excess)}`);
  };

  return {
    panel() {
      const { t } = game;
      const rimLabel = onRim < 0 ? t("review.rim") : t("review.rimOf", onRim + 1, grazing.length);
      const rim = grazing.length > 0 ? button(rimLabel, toRim) : "";
      return html`<p class="aside review">
          ${t("review.nearest", best.number, best.offset.x, best.offset.y)}
        </p>
        <div class="row even">${button(t("review.zoom"), toCentre)}${rim}</div>`;
    },
    draw(pen) {
      const clue = grazing[onRim];
      if (clue) return pointOutDart(pen, clue.dart);
      // A dashed line to a point far off the stage would have millions of dashes.
      const near = (at: Point) => Math.hypot(at.x, at.y) < 1e4;
      const from = pen.lens.toScreen(centre);
      for (const { dart } of nearest) {
        const to = pen.lens.toScreen(dart);
        if (near(from) && near(to))
          pen.line([from, to], { stroke: "ink", width: 1.5, dash: [2, 5] });
      }
      pointOutDart(pen, best.dart, game.t("review.label", best.number));
    },
  };
}
