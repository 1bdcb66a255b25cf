import { html } from "lit/html.js";
import type { Scene } from "../player/contract.ts";
import { copyText, inputBox } from "../player/input.ts";
import { legendOf } from "../player/legend.ts";
import type { Markup } from "../ui/controls.ts";
import { button } from "../ui/controls.ts";
import { drawField, drawSight } from "./field.ts";
import { fieldFraming, seenAs, showing } from "./framing.ts";
import { cellAt, cellText, marked, onGrid, pointOf, type Tag } from "./game.ts";
import { roundSigns } from "./legend.ts";
import { cellInWords, describe, flightInWords, lookInWords, runnerInWords } from "./report.ts";
import { scoreTable } from "./table.ts";

const COPY = "M9 9h10v11H9zM5 15V4h10";

export default function watch(game: Tag): Scene {
  const { session } = game;
  const ground = session.ground();
  const tableAt = scoreTable(game, session.table(), go);
  let view = session.view();
  let description = "";
  /** Whether the sheet lists this turn's runners, in place of the scores. */
  let listing = false;

  function happening(): string {
    const { t } = game;
    const { seeker, phase } = view;
    if (phase === "runnersMoved") return flightInWords(game, view);
    if (phase === "looked") return lookInWords(game, view);
    const reason = game.state.latest?.reason;
    const facing = reason?.code ? t.note(reason) : t("faces", t(seeker.facing));
    return `${t("steps", cellText(seeker.cell))} ${facing}`;
  }

  function caption(): string {
    const { t } = game;
    const place = game.core.phases().indexOf(view.phase);
    if (view.turn > 0) return `${t("phase", view.turn, place)} ${happening()}`;
    if (game.state.runResult || game.state.mine !== "no") return t("intro.judged");
    return t(game.state.replay ? "intro.recorded" : "intro.solver", String(view.scoreToMatch));
  }

  function go(turn: number): void {
    game.run(false);
    game.act(() => session.seekMoves(turn));
  }

  function runnerList(): Markup {
    const involved = marked(game, view, "Close", "Caught", "Hidden");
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
      game.act();
    };
    const list = button(t("runners"), toggle, { pressed: listing });
    const copy = button(t("copyTable"), () => copyText(game, session.tableText()), { icon: COPY });
    // The verdict takes the caption's place, and the last look must not go untold.
    const ended = game.state.outcome && !view.forfeited && view.turn > 0;
    return [
      ended ? html`<p class="aside">${caption()}</p>` : "",
      listing
        ? html`<div class="sheet" role="group" tabindex="0" aria-label=${t("runners")}>
            ${runnerList()}
          </div>`
        : tableAt(view.turn),
      html`<div class="sheet-tools">
        <div class="row">${list}${copy}</div>
        ${inputBox(game)}
      </div>`,
    ];
  }

  return {
    framing: () =>
      seenAs(game.state.pov, fieldFraming(ground.size, view.seeker.cell), view.seeker.cell),
    follow: (shot) => showing(shot, view.seeker.cell),
    refresh() {
      view = session.view();
      description = describe(game, ground, view);
    },
    caption,
    panel,
    legend: () => legendOf(roundSigns(game)),
    signs: () => roundSigns(game),
    focus: () => pointOf(view.seeker.cell),
    tap(at) {
      if (onGrid(ground, cellAt(at))) game.say(cellInWords(game, ground, view, cellAt(at)));
    },
    describe: () => description,
    draw(pen) {
      const fleeing = view.phase === "runnersMoved";
      const close = fleeing ? "Close" : view.turn === 0 ? "CloseNext" : undefined;
      drawField(pen, game, ground, view, { route: view.trail, close, tracks: fleeing }, () => {
        if (view.phase === "looked") drawSight(pen, view.sight);
      });
    },
  };
}
