import { html } from "lit/html.js";
import type { Point } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import type { Scene } from "../player/contract.ts";
import { facts, pad, steer } from "../player/pad.ts";
import type { Markup } from "../ui/controls.ts";
import { button } from "../ui/controls.ts";
import { aroundJump, planeFraming, shotOf } from "./framing.ts";
import {
  type Direction,
  describe,
  type Expogo,
  explain,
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
  const directions = game.core.directions();
  let view = session.view();
  let over = false;
  /** The move that the hint gave, which is empty if the way on is to undo. */
  let hinted: string | undefined;
  let pointed: number | undefined;

  const directionOf = (arm: number) => ARMS[arm] ?? "N";
  const landingOf = (direction: Direction) =>
    view.landings[directions.indexOf(direction)] ?? ORIGIN;
  const jump = (arm: number) => over || game.move(directionOf(arm));

  function hint(): void {
    const { move, reason } = session.hint();
    hinted = move?.word ?? "";
    game.say(explain(game, reason));
  }

  function caption(): string {
    const jumped = lastJump(game, view);
    const { t } = game;
    return jumped ? `${jumped} ${t("next", view.nextLength)}` : t("goal", pointText(view.target));
  }

  function panel(): Markup {
    const { t } = game;
    const made = letters(game, view);
    const back = button(t("undo"), () => game.act(() => session.undo()), {
      kind: hinted === "" ? "primary" : "",
      disabled: game.state.lastStep === 0,
    });
    if (over) {
      const lost = game.state.outcome?.verdict !== "AC";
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
      lit: ARMS.indexOf(hinted as Direction),
      point(arm) {
        pointed = arm;
        game.act();
      },
    });
    const impossible = button(t("impossible"), () => game.move("IMPOSSIBLE"), {
      kind: hinted === "IMPOSSIBLE" ? "primary" : "",
    });
    return [
      html`<div class="steering">${arrows}<div class="beside">${facts(whereabouts(game, view).toSpliced(1, 1))}${impossible}</div></div>`,
      html`<div class="row">${back}${button(t("hint"), hint)}</div>`,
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
    framing() {
      const whole = shotOf([...view.path, view.target, ...(over ? [] : view.landings)]);
      return planeFraming(whole, over ? whole : aroundJump(view, whole));
    },
    follow: () => undefined,
    refresh() {
      view = session.view();
      over = game.state.outcome !== undefined;
      hinted = undefined;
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
