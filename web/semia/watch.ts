import { html } from "lit/html.js";
import type { StartMap } from "#wasm/semia.js";
import type { Scene } from "../player/contract.ts";
import { legendOf, type Sign } from "../player/legend.ts";
import { type Markup, segments } from "../ui/controls.ts";
import { drawSpirit } from "./characters.ts";
import { describeFog, drawFog, fogFraming } from "./fog.ts";
import { cellRead, pointOf, replyInWords, type Semia } from "./game.ts";
import {
  describeGrid,
  drawGrid,
  friendSize,
  gridFraming,
  numberSigns,
  numbersRaster,
} from "./grid.ts";
import { chips, digitsPicture, keyPicture } from "./key.ts";
import { drawLoupe } from "./loupe.ts";
import { startSigns, startsRaster, tally } from "./start-map.ts";

type Eyes = "semia" | "spirit" | "map";

export default function watch(game: Semia): Scene {
  const { session } = game;
  const { replay } = game.state;
  let truth = session.truth();
  let view = session.view();
  let sheet = session.solverSheet();
  let stage = session.stage();
  let map: StartMap | undefined;

  const at = (...stages: (typeof stage)[]) => stages.includes(stage);
  /** The spirit never learns where she stands. A contestant's failure is no use without it. */
  const unseen = () => !at("answered") && !replay;

  /** Until the visitor chooses, it follows the story: the spirit writes, Semia seeks, the fog lifts. */
  const eyes = () =>
    (game.state.pov as Eyes) || (at("hiding", "written", "answered") ? "spirit" : "semia");

  function caption(): string {
    const { t } = game;
    const reason = game.state.latest?.reason;
    if (view.recorded && game.state.mine === "missing") return t("untried");
    if (!reason) return t(replay ? "intro.recorded" : "intro.solver");
    const read = cellRead(game.state.latest?.move);
    return `${t.note(reason)} ${read && !replay ? t("holds", game.state.latest?.reply ?? "") : replyInWords(game, view)}`;
  }

  function working(): Markup {
    if (view.answer.length > 0) return chips(game, view.answer, truth.quadrants);
    if (replay || !at("read", "decoded")) return "";
    const read = cellRead(game.state.latest?.move);
    const place = view.window.findIndex(
      ({ offset }) => offset.row === read?.row && offset.column === read.column,
    );
    const key = session.solverKey(sheet.slots[place] ?? 0);
    if (!key.friends) return digitsPicture(game, view, sheet);
    return read ? keyPicture(game, key) : chips(game, sheet.quadrants);
  }

  function signs(): Sign[] {
    if (map) return [...startSigns(game, map), { text: tally(game, map) }];
    return eyes() === "semia" || at("hiding") ? [] : numberSigns(game, view);
  }

  const legend = () => (map ? legendOf(signs()) : "");

  function panel(): Markup {
    const { t } = game;
    const names: Eyes[] = view.recorded ? ["semia", "spirit", "map"] : ["semia", "spirit"];
    const choices = names.map((name) => [name, t(`eyes.${name}`)] as const);
    const picker = segments(t("eyes"), choices, eyes(), (name) =>
      game.act(() => session.setPov(name)),
    );
    const log = html`<ol class="calls">
      ${session.calls().map((call) => html`<li>${call}</li>`)}
    </ol>`;
    const partial = game.state.fixed && !view.recorded && eyes() !== "semia";
    const leftOut = partial ? html`<p class="aside">${t("leftOut")}</p>` : "";
    return [
      html`<div class="row eyes">${picker}</div>`,
      legend(),
      working(),
      replay ? log : "",
      leftOut,
    ];
  }

  return {
    framing: () => (eyes() === "semia" ? fogFraming : gridFraming),
    refresh() {
      view = session.view();
      sheet = session.solverSheet();
      stage = session.stage();
      truth = session.truth();
      map =
        eyes() === "map" && (view.recorded || game.state.mine === "no")
          ? session.startMap()
          : undefined;
    },
    caption,
    panel,
    legend,
    signs,
    followsPointer: true,
    focus: () => pointOf(unseen() ? (truth.friends[0] ?? truth.start) : truth.start),
    describe: () =>
      eyes() === "semia" ? describeFog(game, view) : describeGrid(game, truth, unseen()),
    draw(pen) {
      if (eyes() === "semia") {
        const tiled = view.tiled && !replay && !at("hiding", "written", "found");
        drawFog(pen, game, view, {
          placed:
            view.answer.length > 0
              ? view.answer
              : at("read", "decoded") && !replay
                ? sheet.quadrants
                : [],
          window: replay || (view.digits > 0 && !at("found")),
          labels: tiled ? sheet.slots.map((slot) => sheet.labels[slot] ?? "") : undefined,
          rulers: tiled && view.byHand && view.marker > 0,
          lit: cellRead(game.state.latest?.move),
        });
        return;
      }
      const numbers = at("hiding") ? truth.numbers.map(() => 0) : truth.numbers;
      const raster = map ? startsRaster(game, map.starts) : numbersRaster(game, numbers, view);
      // Even the friends' colours would tell where she is.
      drawGrid(pen, unseen() ? { ...truth, quadrants: [] } : truth, raster, {
        view,
        answer: view.answer,
        unseen: unseen(),
      });
      if (!map && !at("hiding"))
        drawLoupe(
          pen,
          truth,
          raster,
          unseen() ? (truth.friends[0] ?? truth.start) : truth.start,
          cellRead(game.state.latest?.move),
        );
      if (unseen() && !game.state.camera)
        drawSpirit(pen, pen.at(99.5, 99.5), 1.4 * friendSize(pen));
    },
  };
}
