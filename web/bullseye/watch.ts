import { html } from "lit/html.js";
import type { Scene } from "../player/contract.ts";
import type { Markup } from "../ui/controls.ts";
import { segments } from "../ui/controls.ts";
import { type Bullseye, dartInWords, dartsFrom, reasonInWords } from "./game.ts";
import { pointOutDart } from "./marks.ts";
import { describePicture, drawPicture, type Picture, signsOf } from "./picture.ts";
import { plot } from "./plot.ts";
import { Rehearsals } from "./rehearsals.ts";
import { type Review, reviewOf } from "./review.ts";
import { shotOf, wallFraming } from "./shots.ts";

export default function watch(game: Bullseye): Scene {
  const { session } = game;
  const { wall } = session.limits();
  const board = session.board();
  const stages = session.stages();
  const bits = stages.map((stage) => stage.bits);
  const rehearsals = new Rehearsals(game, () => game.shows(scene));
  let picture: Picture = { wall, darts: [] };
  let review: Review | undefined;
  let { subject, introduction } = session.showing();

  function caption(): string {
    const { latest, outcome } = game.state;
    const last = picture.darts.at(-1);
    if (!last || !latest) return game.t.note(introduction);
    const after = review && !outcome ? game.t("stopped") : reasonInWords(game, latest.reason);
    return `${dartInWords(game, last)} ${after}`;
  }

  function cameraPicker(): Markup {
    const { t } = game;
    const choices = game.core.subjects().map((name) => [name, t(`follow.${name}`)] as const);
    const picker = segments(t("follow"), choices, subject, (name) => {
      game.act(() => session.setPov(name));
      game.look();
    });
    return html`<div class="row">
      <span class="field" aria-hidden="true">${t("follow")}</span>${picker}
    </div>`;
  }

  function panel(): Markup {
    const { step: darts, replay, ownReplay, strategy } = game.state;
    const cursor = { darts, bits: bits[darts] ?? 0 };
    const own = replay ? { name: ownReplay ? game.t("plot.recorded") : strategy, bits } : undefined;
    return [review?.panel() ?? cameraPicker(), plot(game, rehearsals.searches, { own, cursor })];
  }

  const scene: Scene = {
    framing() {
      const stage = stages[game.state.step];
      const box = stage && subject !== "wall" && !review ? stage[subject] : undefined;
      return wallFraming(wall, box && shotOf(box, wall));
    },
    follow: (view) => (subject === "wall" ? view : undefined),
    refresh() {
      const darts = dartsFrom(game, session.darts());
      // A program that crashed or gave up leaves a round with no verdict, so the last dart counts.
      const over = game.state.step === game.state.lastStep;
      picture = { wall, darts, board, region: over ? undefined : session.region() };
      review = over ? reviewOf(game, board, darts) : undefined;
      ({ subject, introduction } = session.showing());
    },
    caption,
    panel,
    signs: () => signsOf(game, picture),
    focus: () =>
      (subject === "centre" || review ? undefined : picture.darts.at(-1)) ?? board.centre,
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
