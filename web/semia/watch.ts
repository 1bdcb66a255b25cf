import { html } from "lit/html.js";
import type { Markup, Scene } from "../player/contract.ts";
import { segments } from "../player/controls.ts";
import { describeFog, drawFog, fogCamera } from "./fog.ts";
import { offsetInWords, pointOf, type Semia } from "./game.ts";
import { describeGrid, drawGrid, gridCamera, numbersRaster, startsRaster } from "./grid.ts";
import { arithmetic, chips } from "./sheet.ts";

type Eyes = "semia" | "spirit" | "map";

export function watch(game: Semia): Scene {
  const { session } = game;
  let view = session.round.view();
  let truth = session.round.truth();
  const cameras = { fog: fogCamera(), grid: gridCamera(game, truth) };
  let sheet = session.round.solverSheet();
  let chosen: Eyes | undefined;

  /** Until the visitor chooses, it follows the story: the spirit writes, Semia seeks, the fog lifts. */
  function eyes(): Eyes {
    const seeking = session.frame > (session.recorded ? 0 : 1) && !session.round.ending();
    return chosen ?? (seeking ? "semia" : "spirit");
  }

  /** The solver's sheet shows a result only from the step that works it out. */
  const decoded = () =>
    !session.recorded && session.step?.move.startsWith("get") === false && session.frame > 2;

  function caption(): string {
    const { t } = game;
    const { step } = session;
    if (!step) return t(session.recorded ? "intro.recorded" : "intro.solver");
    const [word, row = "", column = ""] = step.move.split(" ");
    const reason = step.reason.code ? t.note(step.reason) : "";
    if (word === "find")
      return `${reason} ${t("found", view.searched, offsetInWords(game, view.found))}`;
    return word === "get" ? `${reason} ${t("got", row, column, step.reply)}` : reason;
  }

  function working(): Markup {
    if (view.answer.length > 0) return chips(game, view.answer, truth.quadrants);
    if (session.recorded || view.digits === 0) return "";
    const slots = sheet.reading.map(
      (number, slot) =>
        html`<span class="field">${game.t("slot", slot)}<b>${number || "–"}</b></span>`,
    );
    return html`<div class="card">
      <div class="worksheet">${slots}</div>
      ${decoded() ? arithmetic(game, view, sheet) : ""}
    </div>`;
  }

  function panel(): Markup {
    const { t } = game;
    const names: Eyes[] =
      game.evidence && session.recorded ? ["semia", "spirit", "map"] : ["semia", "spirit"];
    const choices = names.map((name) => [name, t(`eyes.${name}`)] as const);
    const picker = segments(t("eyes"), choices, eyes(), (name) => {
      chosen = name;
      game.show();
    });
    const calls = session.steps.slice(0, session.round.cursor());
    const log = html`<ol class="calls">
      ${calls.map(({ move, reply }) => html`<li>${move} → ${reply}</li>`)}
    </ol>`;
    return [html`<div class="row">${picker}</div>`, working(), session.recorded ? log : ""];
  }

  return {
    get camera() {
      return eyes() === "semia" ? cameras.fog : cameras.grid;
    },
    refresh() {
      view = session.round.view();
      truth = session.round.truth();
      sheet = session.round.solverSheet();
    },
    caption,
    panel,
    focus: () => pointOf(truth.start),
    describe: () => (eyes() === "semia" ? describeFog(game, view) : describeGrid(game, truth)),
    draw(pen) {
      if (eyes() === "semia") {
        const [word, row, column] = session.step?.move.split(" ") ?? [];
        const lit = word === "get" ? { row: Number(row), column: Number(column) } : undefined;
        const placed = view.answer.length > 0 ? view.answer : decoded() ? sheet.quadrants : [];
        const known = !session.recorded && word !== "find" && session.frame > 1 && view.digits > 0;
        drawFog(pen, game, view, { placed, lit, slots: known ? sheet.slots : undefined });
        return;
      }
      const evidence = session.recorded ? game.evidence : undefined;
      const written = session.frame > 0 || session.recorded;
      const numbers = evidence?.numbers ?? (written ? truth.numbers : truth.numbers.map(() => 0));
      const raster =
        evidence && eyes() === "map"
          ? startsRaster(evidence.starts, truth)
          : numbersRaster(numbers, truth, view);
      drawGrid(pen, truth, raster, { view, answer: view.answer });
    },
  };
}
