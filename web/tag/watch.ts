import { html } from "lit/html.js";
import type { Markup, Scene } from "../player/contract.ts";
import { button } from "../player/controls.ts";
import { END } from "../player/session.ts";
import { copyText } from "../player/widgets.ts";
import { drawField, drawSight } from "./field.ts";
import { fieldCamera, keepInView } from "./framing.ts";
import {
  cellAt,
  cellText,
  directionOf,
  Mark,
  marked,
  onGrid,
  Phase,
  pointOf,
  type Tag,
} from "./game.ts";
import { contestInput } from "./input.ts";
import { legendOf } from "./legend.ts";
import {
  cellInWords,
  describe,
  explain,
  flightInWords,
  lookInWords,
  runnerInWords,
} from "./report.ts";
import { scoreTable } from "./table.ts";

const COPY = "M9 9h10v11H9zM5 15V4h10";

export function watch(game: Tag): Scene {
  const { session } = game;
  const ground = session.round.ground();
  const camera = fieldCamera(ground.size);
  session.round.seek(END);
  const [rows, tableText] = [session.round.table(), session.round.tableText()];
  session.seek(session.frame);
  const tableAt = scoreTable(game, rows, go);
  let view = session.round.view(Phase.Looked);
  let description = "";
  /** Whether the sheet lists this turn's runners, in place of the scores. */
  let listing = false;

  /** A recorded move that faces off the grid ends the round without a turn. */
  const forfeited = () => session.round.cursor() > rows.length;
  const phase = () => (forfeited() ? Phase.Looked : Phase.RunnersMoved + session.phase);

  function happening(): string {
    const { t } = game;
    const { seeker } = view;
    if (phase() === Phase.RunnersMoved) return flightInWords(game, view);
    if (phase() === Phase.Looked) return lookInWords(game, view);
    const reason = session.step?.reason;
    const facing = reason?.code ? explain(game, reason) : t("faces", t(directionOf(seeker.facing)));
    return `${t("steps", cellText(seeker.cell))} ${facing}`;
  }

  function caption(): string {
    const { t } = game;
    const ending = forfeited() && session.round.ending();
    if (ending) return t.note(ending.reason);
    if (view.turn > 0) return `${t("phase", view.turn, phase())} ${happening()}`;
    return t(session.recorded ? "intro.recorded" : "intro.solver", String(view.scoreToMatch));
  }

  function go(turn: number): void {
    session.seek(turn * session.phases);
    game.run(false);
    game.changed();
  }

  function runnerList(): Markup {
    const involved = marked(view, Mark.Close | Mark.Caught | Mark.Hidden);
    return involved.length > 0
      ? html`<ul>
          ${involved.map((runner) => html`<li>${runnerInWords(game, runner)}</li>`)}
        </ul>`
      : html`<p>${game.t("nobodyListed")}</p>`;
  }

  function panel(): Markup {
    const { t } = game;
    const toggle = () => {
      listing = !listing;
      game.show();
    };
    const list = button(t("runners"), toggle, { pressed: listing });
    const copy = button(t("copyTable"), () => copyText(game, tableText), { icon: COPY });
    // The verdict takes the caption's place, and the last look must not go untold.
    const ended = session.frame === session.lastFrame && session.round.ending() && !forfeited();
    return [
      ended ? html`<p class="aside">${caption()}</p>` : "",
      listing
        ? html`<div class="sheet" role="group" tabindex="0" aria-label=${t("runners")}>
            ${runnerList()}
          </div>`
        : tableAt(view.turn),
      html`<div class="sheet-tools">
        <div class="row">${list}${copy}</div>
        ${contestInput(game, ground)}
      </div>`,
    ];
  }

  return {
    camera,
    refresh() {
      const before = view.turn;
      view = session.round.view(phase());
      description = describe(game, ground, view);
      if (view.turn !== before) keepInView(camera, view.seeker.cell, 2);
    },
    caption,
    panel,
    legend: () => legendOf(game, ["seeker", "runner", "close", "tree"]),
    focus: () => pointOf(view.seeker.cell),
    tap(at) {
      if (onGrid(ground, cellAt(at))) game.say(cellInWords(game, ground, view, cellAt(at)));
    },
    describe: () => description,
    draw(pen) {
      const fleeing = phase() === Phase.RunnersMoved;
      const close = fleeing ? Mark.Close : view.turn === 0 ? Mark.CloseNext : 0;
      drawField(pen, ground, view, { route: view.trail, close, tracks: fleeing }, () => {
        if (phase() === Phase.Looked) drawSight(pen, view.sight);
      });
    },
  };
}
