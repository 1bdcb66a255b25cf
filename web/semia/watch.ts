import { html } from "lit/html.js";
import type { Scene } from "../player/contract.ts";
import type { Markup } from "../ui/controls.ts";
import { segments } from "../ui/controls.ts";
import { describeFog, drawFog, fogFraming } from "./fog.ts";
import { cellRead, pointOf, replyInWords, type Semia } from "./game.ts";
import { describeGrid, drawGrid, gridFraming, numbersRaster, startsRaster } from "./grid.ts";
import { arithmetic, chips } from "./sheet.ts";

type Eyes = "semia" | "spirit" | "map";

export default function watch(game: Semia): Scene {
  const { session } = game;
  const { replay } = game.state;
  let truth = session.truth();
  let view = session.view();
  let sheet = session.solverSheet();
  let stage = session.stage();

  /** Until the visitor chooses, it follows the story: the spirit writes, Semia seeks, the fog lifts. */
  function eyes(): Eyes {
    const seeking = !["hiding", "written", "answered"].includes(stage);
    return (game.state.pov as Eyes) || (seeking ? "semia" : "spirit");
  }

  function caption(): string {
    const { t } = game;
    const reason = game.state.latest?.reason;
    if (!reason) return t(replay ? "intro.recorded" : "intro.solver");
    return `${t.note(reason)} ${replyInWords(game, view)}`;
  }

  function working(): Markup {
    if (view.answer.length > 0) return chips(game, view.answer, truth.quadrants);
    if (replay || view.digits === 0) return "";
    const slots = sheet.reading.map(
      (number, slot) =>
        html`<span class="field">${game.t("slot", slot)}<b>${number || "–"}</b></span>`,
    );
    return html`<div class="card">
      <div class="worksheet">${slots}</div>
      ${stage === "decoded" ? arithmetic(game, view, sheet) : ""}
    </div>`;
  }

  function panel(): Markup {
    const { t } = game;
    const names: Eyes[] =
      game.evidence && replay ? ["semia", "spirit", "map"] : ["semia", "spirit"];
    const choices = names.map((name) => [name, t(`eyes.${name}`)] as const);
    const picker = segments(t("eyes"), choices, eyes(), (name) =>
      game.act(() => session.setPov(name)),
    );
    const log = html`<ol class="calls">
      ${session.calls().map((call) => html`<li>${call}</li>`)}
    </ol>`;
    return [html`<div class="row">${picker}</div>`, working(), replay ? log : ""];
  }

  return {
    framing: () => (eyes() === "semia" ? fogFraming : gridFraming(game, truth)),
    refresh() {
      view = session.view();
      sheet = session.solverSheet();
      stage = session.stage();
      truth = session.truth();
    },
    caption,
    panel,
    focus: () => pointOf(truth.start),
    describe: () => (eyes() === "semia" ? describeFog(game, view) : describeGrid(game, truth)),
    draw(pen) {
      if (eyes() === "semia") {
        const lit = cellRead(game.state.latest?.move);
        const placed =
          view.answer.length > 0 ? view.answer : stage === "decoded" ? sheet.quadrants : [];
        const known = !replay && !["hiding", "written", "found"].includes(stage) && view.digits > 0;
        drawFog(pen, game, view, { placed, lit, slots: known ? sheet.slots : undefined });
        return;
      }
      const evidence = replay ? game.evidence : undefined;
      const written = stage !== "hiding";
      const numbers = evidence?.numbers ?? (written ? truth.numbers : truth.numbers.map(() => 0));
      const raster =
        evidence?.starts && eyes() === "map"
          ? startsRaster(game, evidence.starts, truth)
          : numbersRaster(numbers, truth, view);
      drawGrid(pen, truth, raster, { view, answer: view.answer });
    },
  };
}
