import { html } from "lit/html.js";
import type { Pen } from "../board/pen.ts";
import type { Scene } from "../player/contract.ts";
import { legendOf } from "../player/legend.ts";
import { facts, pad, steer } from "../player/pad.ts";
import type { Markup } from "../ui/controls.ts";
import { button } from "../ui/controls.ts";
import { grouped } from "../words/words.ts";
import { drawField, drawSight, frameCells } from "./field.ts";
import { fieldFraming, showing } from "./framing.ts";
import { cellAt, cellText, directionOf, pointOf, sameCell, type Tag, turnsOf } from "./game.ts";
import { roundSigns } from "./legend.ts";
import { toward } from "./pieces.ts";
import { describe, lookInWords } from "./report.ts";

export function play(game: Tag): Scene {
  const { session } = game;
  const ground = session.ground();
  let view = session.view();
  let choices = session.choices();
  let description = "";
  let hinted: number | undefined;
  let pointed: number | undefined;

  const choiceOf = (arm?: number) => choices.find(({ facing }) => turnsOf(game, facing) === arm);

  function face(arm: number): void {
    if (choiceOf(arm)) game.move(directionOf(game, arm));
    else game.say(game.t("edge"));
  }

  function hint(): void {
    const { move, reason } = session.hint();
    const facing = choices.find((choice) => choice.facing === move?.word)?.facing;
    hinted = facing && turnsOf(game, facing);
    game.say(facing ? game.t("hint.face", game.t(facing)) : game.t.note(reason));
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
    const back = button(t("undo"), () => game.act(() => session.undo()), {
      disabled: game.state.lastStep === 0,
    });
    if (choices.length === 0) return [standing, html`<div class="row">${back}</div>`];
    const arrows = pad({
      label: t("facing"),
      hub: `×${view.turn + 1}`,
      name: (arm) =>
        t("face", t(directionOf(game, arm)), choiceOf(arm)?.sight.map(cellText).join(", ") ?? "–"),
      press: face,
      disabled: (arm) => !choiceOf(arm),
      lit: hinted,
      point(arm) {
        pointed = arm;
        game.act();
      },
    });
    return [
      html`<div class="steering">${arrows}${standing}</div>`,
      html`<div class="row">${back}${button(t("hint"), hint)}</div>`,
      legendOf(roundSigns(game)),
      html`<p class="aside">${t("rules")}</p>`,
    ];
  }

  /** The cell that she is bound for, and an arrowhead for each way that she may face there. */
  function drawChoices(pen: Pen): void {
    const { scale } = pen.lens;
    const at = pen.lens.toScreen(pointOf(view.boundFor));
    frameCells(pen, [view.boundFor], { stroke: "accent", width: 2, dash: [4, 5] });
    for (const facing of choices.map((choice) => turnsOf(game, choice.facing))) {
      const base = toward(at, facing, scale * 0.5);
      const [left, right] = [-1, 1].map((side) => toward(base, facing + side, scale * 0.15));
      const head = [left ?? base, toward(base, facing, scale * 0.17), right ?? base];
      pen.line(head, { fill: "accent" });
    }
  }

  return {
    framing: () => fieldFraming(ground.size, view.seeker.cell, 4.5),
    follow: (shot) => showing(shot, view.seeker.cell, 4.5),
    refresh() {
      view = session.view();
      choices = session.choices();
      description = describe(game, ground, view);
      hinted = undefined;
    },
    caption,
    panel,
    focus: () => pointOf(view.seeker.cell),
    signs: () => roundSigns(game),
    key: (event) => choices.length > 0 && steer(event, face),
    tap(at) {
      const seen = ({ sight }: (typeof choices)[number]) =>
        sight.slice(1).some((cell) => sameCell(cell, cellAt(at)));
      const choice = choices.find(seen);
      if (choice) game.move(choice.facing);
    },
    describe: () => description,
    draw(pen) {
      const considered = choiceOf(pointed ?? hinted);
      const close = choices.length > 0 ? "CloseNext" : undefined;
      drawField(pen, game, ground, view, { route: view.trail, close }, () => {
        if (considered) drawSight(pen, considered.sight, [4, 5]);
        else frameCells(pen, view.sight, { fill: "accent", alpha: 0.16 });
        if (choices.length > 0) drawChoices(pen);
      });
    },
  };
}
