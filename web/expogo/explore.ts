import { html } from "lit/html.js";
import type { Point } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button } from "../player/controls.ts";
import { inputBox, layerPicker } from "../player/widgets.ts";
import { planeCamera } from "./framing.ts";
import { type Expogo, type Key, ORIGIN, pointText } from "./game.ts";
import { drawDiamond, drawOrigin, drawPaper, drawPath, drawTarget, windowOf } from "./plane.ts";

export const layers = ["reachable", "jumps"] as const;

/** Pixels that a cell needs to be told from its neighbour, and to hold a number. */
const DISTINCT = 4;
const LEGIBLE = 15;
/** Beyond this span a pointer cannot pick one lattice point. */
const AIMABLE = 120;

export function explore(game: Expogo): Scene {
  const { session } = game;
  const camera = planeCamera();
  const radii = session.round.radii();
  let view = session.round.view();
  let path = session.round.shortestPath();

  const whole = () => ({ ...ORIGIN, span: 2.1 * Math.max(7, view.reach.radius) + 2 });

  /** It holds still during a drag, and then takes in the target's diamond. */
  function frame(): void {
    const { span } = camera.target;
    const zoomed = span < camera.home.span;
    const { target } = view;
    camera.home = whole();
    const strayed = Math.hypot(target.x - camera.target.x, target.y - camera.target.y) > span * 0.4;
    camera.fly(zoomed ? { ...camera.target, ...(strayed && target) } : camera.home);
    game.show();
  }

  function place({ x, y }: Point, coarse = false): void {
    session.round.moveTarget(Math.round(x), Math.round(y));
    // A coarse drag would lose the path on every other pixel, so it keeps to points that have one.
    const { target, fewest } = session.round.view();
    if (coarse && fewest === 0) session.round.moveTarget(target.x + (x > 0 ? -1 : 1), target.y);
    session.edited();
    game.changed();
  }

  function typed(event: Event): void {
    const fields = [...(event.currentTarget as Element).querySelectorAll("input")];
    const input = [1, ...fields.map((field) => field.valueAsNumber)].join(" ");
    const opened = game.attempt(() => {
      const refusal = session.round.openInput(input, { strategy: "", level: 0, numbers: 0 });
      if (!refusal) session.edited();
      return refusal && { ...refusal, code: "badTarget" };
    });
    if (opened) frame();
  }

  function watchIt(): void {
    game.open("watch");
    game.run(true);
  }

  const legend = (): Markup => html`<p class="aside">${game.t(`about.${game.layer}` as Key)}</p>`;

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
      html`<p class="card output">${session.round.output()}</p>`,
      html`<div class="row">${layerPicker(game, layers)}${button(t("watch"), watchIt)}</div>`,
      inputBox(game),
    ];
  }

  function drawCheckerboard(pen: Pen): void {
    const { scale } = pen.lens;
    const window = windowOf(pen);
    const [left, bottom, right] = window;
    const counts = session.round.fewestJumpsIn(...window);
    const columns = right - left + 1;
    const each = (visit: (at: Point, count: number) => void) => {
      counts.forEach((count, index) => {
        if (count)
          visit(pen.at(left + (index % columns), bottom + Math.floor(index / columns)), count);
      });
    };
    const counted = game.layer === "jumps";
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
          fill: game.layer === "jumps" && index % 2 === 0 ? "q1" : "q3",
          alpha: 0.12,
        });
      }
      drawDiamond(pen, ring, { stroke: "q3", alpha: 0.6 });
      if (game.layer === "jumps" && scale < LEGIBLE && radius * scale > 56)
        pen.text(String(index + 1), pen.at(-0.375 * radius, 0.375 * radius), 14, "ink");
    }
  }

  camera.home = whole();
  camera.jump(camera.home);

  return {
    camera,
    refresh() {
      view = session.round.view();
      path = session.round.shortestPath();
    },
    caption() {
      const { t } = game;
      const target = pointText(view.target);
      return `${view.fewest ? t("takes", target, view.fewest) : t("even", target)} ${t("dragIt")}`;
    },
    panel,
    legend,
    spots: () => [
      {
        label: game.t("targetAt", pointText(view.target)),
        at: view.target,
        drag: (to) => place(to, camera.shot.span > AIMABLE),
        // The origin is no target, so the arrow keys hop over it.
        nudge: (to) => place(to.x || to.y ? to : { x: -view.target.x, y: -view.target.y }),
        release: frame,
      },
    ],
    tap(at) {
      place(at, camera.shot.span > AIMABLE);
      frame();
    },
    focus: () => view.target,
    describe: () => `${game.t("targetAt", pointText(view.target))} ${session.round.output()}`,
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
}
