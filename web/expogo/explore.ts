import { html } from "lit/html.js";
import { keepInView, type Point } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import type { Scene } from "../player/contract.ts";
import { withProgram } from "../player/explore.ts";
import { inputBox } from "../player/input.ts";
import { legendOf } from "../player/legend.ts";
import { layerPicker, strategyPicker } from "../player/widgets.ts";
import type { Markup } from "../ui/controls.ts";
import { button, select } from "../ui/controls.ts";
import { planeFraming } from "./framing.ts";
import { type Expogo, type Key, ORIGIN, pointText } from "./game.ts";
import { drawDiamond, drawOrigin, drawPaper, drawPath, drawTarget, windowOf } from "./plane.ts";

/** Pixels that a cell needs to be told from its neighbour, and to hold a number. */
const DISTINCT = 4;
const LEGIBLE = 15;
/** Beyond this span a pointer cannot pick one lattice point. */
const AIMABLE = 120;

export default function explore(game: Expogo): Scene {
  const { session } = game;
  const radii = session.radii();
  let view = session.view();
  let path = session.solvedPath();
  let cases = session.cases();
  let output = "";

  /** A camera that the visitor has zoomed in goes after a target that has strayed. */
  function pursue(): void {
    if (game.state.camera) game.look(keepInView(game.shot, view.target));
  }

  // A coarse drag would lose the path on every other pixel, so it keeps to points that have one.
  const place = ({ x, y }: Point, coarse = game.shot.span > AIMABLE) =>
    game.act(() => session.moveTarget(Math.round(x), Math.round(y), coarse));

  function typed(event: Event): void {
    const fields = [...(event.currentTarget as Element).querySelectorAll("input")];
    const text = fields.map((field) => field.valueAsNumber).join(" ");
    if (game.act(() => session.typeTarget(text))) pursue();
  }

  function casePicker(): Markup {
    const choices = cases.map((target, at) => [at, `#${at + 1} ${pointText(target)}`] as const);
    const choose = (at: number) => game.act(() => session.chooseCase(at));
    return cases.length > 0 ? select(game.t("case"), choices, session.chosenCase(), choose) : "";
  }

  const signs = () => [{ text: game.t(`about.${game.state.layer}` as Key) }];
  const legend = () => legendOf(signs());

  function panel(): Markup {
    const { t } = game;
    const field = (name: string, value: number) =>
      html`<label class="field number"
        >${name}<input type="number" min="-1000000000" max="1000000000" .value=${String(value)}
      /></label>`;
    return [
      legend(),
      html`<div class="row" role="group" aria-label=${t("target")} @change=${typed}>
        ${field("X", view.target.x)}${field("Y", view.target.y)}
      </div>`,
      casePicker(),
      output && html`<p class="card output" tabindex="0">${output}</p>`,
      game.state.program && html`<div class="row">${strategyPicker(game)}</div>`,
      html`<div class="row">${layerPicker(game)}${button(t("watch"), () => game.run(true))}</div>`,
      inputBox(game),
    ];
  }

  function drawCheckerboard(pen: Pen): void {
    const { scale } = pen.lens;
    const window = windowOf(pen);
    const [left, bottom, right] = window;
    const counts = session.fewestJumpsIn(...window);
    const columns = right - left + 1;
    const each = (visit: (at: Point, count: number) => void) => {
      counts.forEach((count, index) => {
        if (count)
          visit(pen.at(left + (index % columns), bottom + Math.floor(index / columns)), count);
      });
    };
    const counted = game.state.layer === "jumps";
    for (const parity of [0, 1]) {
      pen.rects(counted && parity ? "q1" : "q3", 0.2, (rect) =>
        each(({ x, y }, count) => {
          if (count % 2 === parity) rect(x - scale / 2, y - scale / 2, scale, scale);
        }),
      );
    }
    if (counted && scale >= LEGIBLE)
      each((at, count) => pen.text(String(count), at, Math.min(15, scale * 0.62), "soft", 400));
  }

  function drawRings(pen: Pen, filled: boolean): void {
    const { scale } = pen.lens;
    for (const [index, radius] of [...radii.entries()].reverse()) {
      if (radius * scale < 6) break;
      const ring = { centre: ORIGIN, radius: radius + 1 };
      if (filled) {
        drawDiamond(pen, ring, { fill: "well" });
        drawDiamond(pen, ring, {
          fill: game.state.layer === "jumps" && index % 2 === 0 ? "q1" : "q3",
          alpha: 0.12,
        });
      }
      drawDiamond(pen, ring, { stroke: "q3", alpha: 0.6 });
      if (game.state.layer === "jumps" && scale < LEGIBLE && radius * scale > 56)
        pen.text(String(index + 1), pen.at(-0.375 * radius, 0.375 * radius), 14, "ink");
    }
  }

  const scene: Scene = {
    framing: () => planeFraming({ ...ORIGIN, span: 2.1 * Math.max(7, view.reach.radius) + 2 }),
    refresh() {
      view = session.view();
      path = session.solvedPath();
      cases = session.cases();
      output = session.output();
    },
    caption() {
      const { t } = game;
      const target = pointText(view.target);
      return `${view.fewest ? t("takes", target, view.fewest) : t("even", target)} ${t("dragIt")}`;
    },
    panel,
    legend,
    signs,
    spots: () => [
      {
        label: game.t("targetAt", pointText(view.target)),
        at: view.target,
        drag: (to) => place(to),
        // The origin is no target, so the arrow keys hop over it.
        nudge: (to) => place(to.x || to.y ? to : { x: -view.target.x, y: -view.target.y }, false),
        release: pursue,
      },
    ],
    tap: (at) => place(at),
    focus: () => view.target,
    describe: () => `${game.t("targetAt", pointText(view.target))} ${output}`,
    draw(pen) {
      const distinct = pen.lens.scale >= DISTINCT;
      if (distinct) drawCheckerboard(pen);
      drawRings(pen, !distinct);
      drawPaper(pen, !distinct);
      drawPath(pen, path);
      drawOrigin(pen);
      drawTarget(pen, view.target, view.fewest ? "q2" : "bad");
    },
  };
  return withProgram(game, scene, () => game.t("dragIt"));
}
