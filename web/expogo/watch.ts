import { html } from "lit/html.js";
import type { Pen } from "../board/pen.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { facts } from "../player/pad.ts";
import { aroundJump, cornersOf, director, planeCamera, shotOf } from "./framing.ts";
import {
  describe,
  type Expogo,
  explain,
  isDirection,
  lastJump,
  letters,
  pointText,
  positionOf,
  whereabouts,
} from "./game.ts";
import { drawDiamond, drawJumper, drawPaper, drawPath, drawTarget, windowOf } from "./plane.ts";

/** Points that are fewer pixels apart than this are left to the diamond's tint. */
const DISTINCT = 5;

export function watch(game: Expogo): Scene {
  const { session } = game;
  const camera = planeCamera();
  const direct = director(camera);
  const jumps = session.steps.map(({ move }) => move).filter(isDirection);
  let view = session.round.view();
  let over = false;

  const showsDiamond = () => !over && view.reach.radius > 0;

  function frame(): void {
    const { path, settled, reach, target } = view;
    const diamond = showsDiamond() ? cornersOf(reach) : [];
    const everything = [...path, ...settled, target, ...diamond];
    // Before the first jump, it closes in on the diamond and the jump that was settled last.
    const planning = shotOf([...path, ...diamond, ...settled.slice(0, 2)]);
    const jumping = over ? shotOf(everything) : aroundJump(view, everything);
    direct(path.length > 1 ? jumping : planning, everything);
  }

  function caption(): string {
    const { t } = game;
    const { step } = session;
    if (!step)
      return t(session.recorded ? "intro.recorded" : "intro.solver", pointText(view.target));
    if (step.reason.code) return explain(game, step.reason);
    if (!isDirection(step.move)) return t("announced", Number(step.move.split(" ")[1]));
    const fault = view.fewest === 0 ? "never" : view.reachable ? "longer" : "lost";
    const arrived =
      view.fewest === view.path.length - 1 && step.reply === `${view.target.x} ${view.target.y}`;
    return `${lastJump(game, view)} ${t(`course.${arrived ? "past" : view.onCourse ? "good" : fault}`)}`;
  }

  /** The solver's jumps show once it has made or settled them. */
  function answer(): Markup {
    const made = view.path.length - 1;
    const open = jumps.length - (view.settled.length - 1);
    const known = jumps.map((jump, at) =>
      session.recorded || at < made || at >= open ? jump : "",
    );
    return letters(game, known, made) || "";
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
    const points = session.round.reachableIn(...windowOf(pen));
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
    camera,
    refresh() {
      view = session.round.view();
      over = session.round.ending() !== undefined;
      frame();
    },
    caption,
    panel: () => [answer(), facts(whereabouts(game, view)), jumps.length > 16 ? "" : legend()],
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
