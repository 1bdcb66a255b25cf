import { html } from "lit/html.js";
import type { Framing } from "../board/camera.ts";
import type { Pen } from "../board/pen.ts";
import type { Scene } from "../player/contract.ts";
import { facts } from "../player/pad.ts";
import type { Markup } from "../ui/controls.ts";
import { aroundJump, closeUp, cornersOf, planeFraming, shotOf } from "./framing.ts";
import {
  describe,
  type Expogo,
  explain,
  lastJump,
  letters,
  pointText,
  positionOf,
  whereabouts,
} from "./game.ts";
import { drawDiamond, drawJumper, drawPaper, drawPath, drawTarget, windowOf } from "./plane.ts";

/** Points that are fewer pixels apart than this are left to the diamond's tint. */
const DISTINCT = 5;

export default function watch(game: Expogo): Scene {
  const { session } = game;
  let view = session.view();

  const showsDiamond = () => !game.state.outcome && view.reach.radius > 0;

  function framing(): Framing {
    const { path, settled, reach, target } = view;
    const diamond = showsDiamond() ? cornersOf(reach) : [];
    const whole = shotOf([...path, ...settled, target, ...diamond]);
    if (game.state.pov === "path") return planeFraming(shotOf([...path, ...settled, target]));
    if (game.state.pov === "jumper") return planeFraming(whole, closeUp(view));
    if (path.length > 1)
      return planeFraming(whole, game.state.outcome ? whole : aroundJump(view, whole));
    // Before the first jump, it closes in on the diamond and the jump that was settled last.
    return planeFraming(whole, shotOf([...path, ...diamond, ...settled.slice(0, 2)]));
  }

  function caption(): string {
    const { t } = game;
    const { latest, replay } = game.state;
    if (!latest) return t(replay ? "intro.recorded" : "intro.solver", pointText(view.target));
    if (latest.reason.code) return explain(game, latest.reason);
    const jumped = lastJump(game, view);
    return jumped
      ? `${jumped} ${t(`course.${view.course}`)}`
      : t("announced", ...(latest.move?.numbers ?? []));
  }

  /** It keeps its room without a diamond, so that the controls below stay put during a run. */
  const legend = (): Markup =>
    html`<p class="aside ${showsDiamond() ? "" : "unseen"}">${game.t("about.diamond")}</p>`;

  function drawReach(pen: Pen): void {
    const { reach } = view;
    drawDiamond(pen, reach, { fill: "q3", alpha: 0.13 });
    drawDiamond(pen, reach, { stroke: "q3", width: 1.5 });
    const gap = reach.spacing * pen.lens.scale;
    if (gap < DISTINCT) return;
    const points = session.reachableIn(...windowOf(pen));
    const radius = Math.min(3.5, gap / 4);
    pen.shape({ fill: "q3" }, (context) => {
      for (let index = 0; index < points.length; index += 2) {
        const { x, y } = pen.at(points[index] ?? 0, points[index + 1] ?? 0);
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
      }
    });
  }

  return {
    framing,
    follow: () => undefined,
    refresh() {
      view = session.view();
    },
    caption,
    panel: () => [
      letters(game, view) || "",
      facts(whereabouts(game, view)),
      view.jumps.length > 16 ? "" : legend(),
    ],
    signs: () =>
      showsDiamond()
        ? [{ glyph: "◆", colour: "q3", alpha: 0.4, text: game.t("about.diamond") }]
        : [],
    focus: () => positionOf(view),
    describe: () => describe(game, view),
    draw(pen) {
      drawPaper(pen);
      if (showsDiamond()) drawReach(pen);
      drawPath(pen, view.settled, "q2");
      drawPath(pen, view.path);
      const [goal] = view.settled;
      if (goal && view.settled.length > 1)
        pen.disc(pen.lens.toScreen(goal), 6, { fill: "paper", stroke: "q2", width: 2.5 });
      drawTarget(pen, view.target);
      drawJumper(pen, positionOf(view));
    },
  };
}
