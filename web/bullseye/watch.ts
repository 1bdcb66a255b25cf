import { html } from "lit/html.js";
import type { Shot } from "../board/camera.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { segments } from "../player/controls.ts";
import { type Bullseye, dartInWords, dartsFrom, reasonInWords } from "./game.ts";
import { pointOutDart } from "./marks.ts";
import { describePicture, drawPicture, type Picture } from "./picture.ts";
import { plot } from "./plot.ts";
import { Rehearsals } from "./rehearsals.ts";
import { type Review, reviewOf } from "./review.ts";
import { shotOf, wallCamera } from "./shots.ts";

const subjects = ["region", "probe", "wall"] as const;

export function watch(game: Bullseye): Scene {
  const { session } = game;
  const { round, recorded } = session;
  const { wall } = round.limits();
  const board = round.board();
  const stages = round.stages();
  const bits = stages.map((stage) => stage.bits);
  const camera = wallCamera(wall);
  const rehearsals = new Rehearsals(game, () => game.shows(scene));
  let picture: Picture = { wall, darts: [] };
  let review: Review | undefined;
  /** What the camera follows. */
  let subject: (typeof subjects)[number] =
    recorded || session.strategy === "chords" ? "probe" : "region";
  /** The cursor that the picture is of. */
  let shown: number | undefined;

  function wantedShot(): Shot {
    const stage = stages[round.cursor()];
    return stage && subject !== "wall" && !review ? shotOf(stage[subject], wall) : camera.home;
  }

  function caption(): string {
    const { t } = game;
    const last = picture.darts.at(-1);
    const reason = session.step?.reason;
    if (last && review && !round.ending()) return `${dartInWords(game, last)} ${t("stopped")}`;
    if (last)
      return `${dartInWords(game, last)} ${reason?.code ? reasonInWords(game, reason) : ""}`;
    if (recorded) return t("intro.recorded");
    return t(session.strategy === "chords" ? "intro.chords" : "intro.halving");
  }

  function cameraPicker(): Markup {
    const { t } = game;
    const choices = subjects.map((name) => [name, t(`follow.${name}`)] as const);
    const picker = segments(t("follow"), choices, subject, (name) => {
      subject = name;
      camera.fly(wantedShot());
      game.show();
    });
    return html`<div class="row">
      <span class="field" aria-hidden="true">${t("follow")}</span>${picker}
    </div>`;
  }

  function panel(): Markup {
    const darts = round.cursor();
    const cursor = { darts, bits: bits[darts] ?? 0 };
    const own = recorded ? { name: game.t("plot.recorded"), bits } : undefined;
    return [review?.panel() ?? cameraPicker(), plot(game, rehearsals.searches, { own, cursor })];
  }

  const scene: Scene = {
    camera,
    refresh() {
      const cursor = round.cursor();
      if (cursor === shown) return;
      const darts = dartsFrom(round.darts());
      // A program that crashed or gave up leaves a round with no verdict, so the last dart counts.
      const over = cursor === session.steps.length;
      picture = { wall, darts, board, region: over ? undefined : round.region() };
      review = over ? reviewOf(game, camera, board, darts) : undefined;
      if (shown === undefined) camera.jump(wantedShot());
      else if (subject !== "wall") {
        // At high speed a step comes before the last flight has ended, and the camera would lag.
        camera.jump(camera.target);
        camera.fly(wantedShot());
      }
      shown = cursor;
    },
    caption,
    panel,
    focus: () =>
      (subject === "region" || review ? undefined : picture.darts.at(-1)) ?? board.centre,
    describe: () => describePicture(game, picture),
    draw(pen) {
      drawPicture(pen, game, picture);
      const last = picture.darts.at(-1);
      if (review) review.draw(pen);
      else if (last) pointOutDart(pen, last);
    },
  };
  rehearsals.start(0);
  return scene;
}
