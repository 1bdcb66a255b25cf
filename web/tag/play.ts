import { html } from "lit/html.js";
import type { Pen } from "../board/pen.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button } from "../player/controls.ts";
import { facts, pad, steer } from "../player/pad.ts";
import { grouped } from "../words/words.ts";
import { drawField, drawSight, frameCells } from "./field.ts";
import { fieldCamera, keepInView } from "./framing.ts";
import { cellAt, cellText, directionOf, Mark, Phase, pointOf, sameCell, type Tag } from "./game.ts";
import { legendOf } from "./legend.ts";
import { toward } from "./pieces.ts";
import { describe, explain, lookInWords } from "./report.ts";

export function play(game: Tag): Scene {
  const { session } = game;
  const ground = session.round.ground();
  const camera = fieldCamera(ground.size);
  let view = session.round.view(Phase.Looked);
  let choices = session.round.choices();
  let description = "";
  let hinted: number | undefined;
  let pointed: number | undefined;

  const choiceOf = (facing?: number) => choices.find((choice) => choice.facing === facing);

  function face(facing: number): void {
    if (choiceOf(facing)) game.move(directionOf(facing));
    else game.say(game.t("edge"));
  }

  function hint(): void {
    const { move, reason } = session.round.hint("spiral");
    hinted = choices.find(({ facing }) => directionOf(facing) === move)?.facing;
    game.say(move ? game.t("hint.face", game.t(directionOf(hinted ?? 0))) : explain(game, reason));
  }

  function undo(): void {
    session.undo();
    game.changed();
  }

  function caption(): string {
    const { t } = game;
    const next = cellText(view.boundFor);
    return view.turn === 0
      ? t("goal", view.scoreToMatch, next)
      : `${lookInWords(game, view)} ${t("ask.face", next)}`;
  }

  function panel(): Markup {
    const { t } = game;
    const standing = facts([
      [t("turn"), `${view.turn} / ${ground.turns}`],
      [t("score"), grouped(view.score)],
      [t("toMatch"), grouped(view.scoreToMatch)],
    ]);
    const back = button(t("undo"), undo, { disabled: session.steps.length === 0 });
    if (choices.length === 0) return [standing, html`<div class="row">${back}</div>`];
    const arrows = pad({
      label: t("facing"),
      hub: `×${view.turn + 1}`,
      name: (arm) =>
        t("face", t(directionOf(arm)), choiceOf(arm)?.sight.map(cellText).join(", ") ?? "–"),
      press: face,
      disabled: (arm) => !choiceOf(arm),
      lit: hinted,
      point(arm) {
        pointed = arm;
        game.show();
      },
    });
    return [
      html`<div class="steering">${arrows}${standing}</div>`,
      html`<div class="row">${back}${button(t("hint"), hint)}</div>`,
      legendOf(game, ["seeker", "runner", "close", "tree"]),
      html`<p class="aside">${t("rules")}</p>`,
    ];
  }

  /** The cell that she is bound for, and an arrowhead for each way that she may face there. */
  function drawChoices(pen: Pen): void {
    const { scale } = pen.lens;
    const at = pen.lens.toScreen(pointOf(view.boundFor));
    frameCells(pen, [view.boundFor], { stroke: "accent", width: 2, dash: [4, 5] });
    for (const { facing } of choices) {
      const base = toward(at, facing, scale * 0.5);
      const [left, right] = [-1, 1].map((side) => toward(base, facing + side, scale * 0.15));
      const head = [left ?? base, toward(base, facing, scale * 0.17), right ?? base];
      pen.line(head, { fill: "accent" });
    }
  }

  return {
    camera,
    refresh() {
      view = session.round.view(Phase.Looked);
      choices = session.round.choices();
      description = describe(game, ground, view);
      hinted = undefined;
      keepInView(camera, view.seeker.cell, 4.5);
    },
    caption,
    panel,
    focus: () => pointOf(view.seeker.cell),
    key: (event) => choices.length > 0 && steer(event, face),
    tap(at) {
      const seen = ({ sight }: (typeof choices)[number]) =>
        sight.slice(1).some((cell) => sameCell(cell, cellAt(at)));
      const choice = choices.find(seen);
      if (choice) face(choice.facing);
    },
    describe: () => description,
    draw(pen) {
      const considered = choiceOf(pointed ?? hinted);
      const close = choices.length > 0 ? Mark.CloseNext : 0;
      drawField(pen, ground, view, { route: view.trail, close }, () => {
        if (considered) drawSight(pen, considered.sight, [4, 5]);
        else frameCells(pen, view.sight, { fill: "accent", alpha: 0.16 });
        if (choices.length > 0) drawChoices(pen);
      });
    },
  };
}
