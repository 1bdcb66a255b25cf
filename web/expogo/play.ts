import { html } from "lit/html.js";
import type { Point } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button } from "../player/controls.ts";
import { facts, pad, steer } from "../player/pad.ts";
import { aroundJump, director, planeCamera, shotOf } from "./framing.ts";
import {
  type Direction,
  describe,
  directions,
  type Expogo,
  explain,
  isDirection,
  lastJump,
  letters,
  ORIGIN,
  pointText,
  positionOf,
  whereabouts,
} from "./game.ts";
import { drawJumper, drawLine, drawPaper, drawPath, drawTarget } from "./plane.ts";

const ARMS: readonly Direction[] = ["N", "E", "S", "W"];
/** A tap within this many pixels of a landing is meant for it. */
const REACH = 26;

export function play(game: Expogo): Scene {
  const { session } = game;
  const camera = planeCamera();
  const direct = director(camera);
  let view = session.round.view();
  let over = false;
  /** The move that the hint gave, which is empty if the way on is to undo. */
  let hinted: string | undefined;
  let pointed: number | undefined;

  const directionOf = (arm: number) => ARMS[arm] ?? "N";
  const landingOf = (direction: Direction) =>
    view.landings[directions.indexOf(direction)] ?? ORIGIN;
  const jump = (arm: number) => over || game.move(directionOf(arm));

  function hint(): void {
    // Of the two strategies, only this one has a reason for the next jump by itself.
    const { move, reason } = session.round.hint("parity");
    hinted = move;
    game.say(explain(game, reason));
  }

  function undo(): void {
    session.undo();
    game.changed();
  }

  function caption(): string {
    const jumped = lastJump(game, view);
    const { t } = game;
    return jumped ? `${jumped} ${t("next", view.nextLength)}` : t("goal", pointText(view.target));
  }

  function panel(): Markup {
    const { t } = game;
    const made = letters(game, session.steps.map(({ move }) => move).filter(isDirection));
    const back = button(t("undo"), undo, {
      kind: hinted === "" ? "primary" : "",
      disabled: session.steps.length === 0,
    });
    if (over) {
      const lost = session.round.ending()?.verdict !== "AC";
      return [
        facts(whereabouts(game, view).slice(0, 2)),
        made || "",
        lost ? html`<div class="row">${back}</div>` : "",
      ];
    }
    const arrows = pad({
      label: t("jumps"),
      hub: view.nextLength < 10_000 ? String(view.nextLength) : `#${view.path.length}`,
      name: (arm) =>
        t("jump", t(directionOf(arm)), view.nextLength, pointText(landingOf(directionOf(arm)))),
      press: jump,
      lit: hinted && isDirection(hinted) ? ARMS.indexOf(hinted) : undefined,
      point(arm) {
        pointed = arm;
        game.show();
      },
    });
    const impossible = button(t("impossible"), () => game.move("IMPOSSIBLE"), {
      kind: hinted === "IMPOSSIBLE" ? "primary" : "",
    });
    return [
      html`<div class="steering">${arrows}${facts(whereabouts(game, view))}</div>`,
      html`<div class="row">${impossible}${back}${button(t("hint"), hint)}</div>`,
      made || "",
    ];
  }

  function drawLandings(pen: Pen): void {
    for (const [arm, direction] of ARMS.entries()) {
      const lit = arm === pointed || direction === hinted;
      const at = pen.lens.toScreen(landingOf(direction));
      const radius = Math.min(11, view.nextLength * pen.lens.scale * 0.42);
      const dash = lit ? [] : [2, 5];
      drawLine(pen, positionOf(view), landingOf(direction), { stroke: "accent", width: 1.5, dash });
      pen.disc(at, radius, { fill: lit ? "accent" : "paper", stroke: "accent", width: 1.5 });
      if (radius >= 7) pen.text(direction, at, radius * 1.1, lit ? "paper" : "accent");
    }
  }

  return {
    camera,
    refresh() {
      view = session.round.view();
      over = session.round.ending() !== undefined;
      hinted = undefined;
      const everything = [...view.path, view.target, ...(over ? [] : view.landings)];
      direct(over ? shotOf(everything) : aroundJump(view, everything), everything);
    },
    caption,
    panel,
    focus: () => positionOf(view),
    key: (event) => !over && steer(event, jump),
    tap(at, { lens }) {
      const pixels = ({ x, y }: Point) => Math.hypot(x - at.x, y - at.y) * lens.scale;
      const gaps = ARMS.map((direction) => pixels(landingOf(direction)));
      const least = Math.min(...gaps);
      if (least < Math.min(REACH, pixels(positionOf(view)))) jump(gaps.indexOf(least));
    },
    describe: () => describe(game, view),
    draw(pen) {
      drawPaper(pen);
      drawPath(pen, view.path);
      drawTarget(pen, view.target);
      if (!over) drawLandings(pen);
      drawJumper(pen, positionOf(view));
    },
  };
}
