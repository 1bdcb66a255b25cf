import { html } from "lit/html.js";
import type { Cell } from "#wasm/semia.js";
import type { Spot } from "../board/board.ts";
import type { Point } from "../board/camera.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button, slider } from "../player/controls.ts";
import { randomSeed } from "../player/settle.ts";
import { inputBox, layerPicker, strategyPicker } from "../player/widgets.ts";
import { superscript } from "../words/words.ts";
import { cellAt, friendName, type Key, pointOf, type Semia } from "./game.ts";
import {
  centred,
  describeGrid,
  drawGrid,
  gridCamera,
  ILLEGAL,
  type Marked,
  numbersRaster,
  startsRaster,
  WRONG,
  wholeGrid,
} from "./grid.ts";

export const layers = ["map", "numbers", "slots", "regions", "illegal"] as const;

export function explore(game: Semia): Scene {
  const { session } = game;
  let view = session.round.view();
  let truth = session.round.truth();
  const camera = gridCamera(game, truth);
  let map = session.round.startMap();
  let raster: Marked;

  function layerRaster(): Marked {
    switch (game.layer) {
      case "numbers":
        return numbersRaster(truth.numbers, truth, view);
      case "slots":
        return {
          ...centred(session.round.slots(), truth),
          marker: view.markerSlot,
          look: "slots",
          ink: (slot) =>
            slot === view.markerSlot ? { fill: "accent" } : { fill: "soft", alpha: 0.15 * slot },
          text: (slot) => (slot === view.markerSlot ? "★" : String(slot)),
          textColour: (slot) => (slot === view.markerSlot ? "paper" : "ink"),
        };
      case "regions":
        return {
          ...centred(session.round.regions(), truth),
          look: "regions",
          ink: (id) => ({
            fill: "accent",
            alpha: 0.04 + 0.12 * (id % 2) + 0.2 * (Math.floor(id / 10) % 2),
          }),
        };
      case "illegal":
        return {
          ...centred(map.starts, truth),
          look: "illegal",
          ink: (result) =>
            result === ILLEGAL ? { fill: "soft", alpha: 0.75 } : { fill: "good", alpha: 0.2 },
        };
      default:
        return startsRaster(map.starts, truth);
    }
  }

  function edit(change: () => void): void {
    change();
    session.edited();
    game.changed();
  }

  /** The failing start nearest to a point, if one is within `reach` cells of it. */
  function failingNear({ x, y }: Point, reach: number): Cell | undefined {
    const { side, first } = centred(map.starts, truth);
    let best: Cell | undefined;
    let least = reach;
    for (const [index, result] of map.starts.entries()) {
      const cell = { row: first + Math.floor(index / side), column: first + (index % side) };
      const away = Math.hypot(cell.column - x, cell.row - y);
      if (result === WRONG && away < least) [best, least] = [cell, away];
    }
    return best;
  }

  function watchFrom(start: Cell): void {
    edit(() => session.round.moveStart(start));
    game.open("watch");
    game.run(true);
  }

  /** One board a turn of the event loop, so the page stays live however long it takes. */
  function findBreaking(tries = 400): void {
    if (!game.shows(scene)) return;
    if (session.round.tryToBreak(randomSeed())) {
      edit(() => {
        camera.home = wholeGrid(game, session.round.truth());
        camera.jump(camera.home);
      });
    } else if (tries > 0) setTimeout(findBreaking, 0, tries - 1);
    else game.say(game.t("noBreak"));
  }

  function tally(): string {
    const { wrong, legal } = map;
    return wrong ? game.t("someWrong", wrong, legal) : game.t("allRight", legal);
  }

  function legend(): Markup {
    const { t } = game;
    return game.layer === "map"
      ? html`<p class="aside legend">
          <i class="right"></i>${t("legend.right")}<i class="wrong"></i>${t("legend.wrong")}<i
          ></i>${t("legend.illegal")}
        </p>`
      : html`<p class="aside">${t(`about.${game.layer}` as Key)}</p>`;
  }

  function panel(): Markup {
    const { t } = game;
    const { numbers, fewestNumbers: min, mostNumbers: max, base, digits, capacity, values } = view;
    const spend = (count: number) => game.attempt(() => session.choose(session.strategy, count));
    const failing =
      map.wrong > 0 &&
      button(t("watchFailing"), () =>
        watchFrom(failingNear(pointOf(truth.start), Infinity) ?? truth.start),
      );
    const sound = view.fits && view.marker > 0;
    const breaker = button(t("break"), () => (sound ? game.say(t("unbreakable")) : findBreaking()));
    return [
      legend(),
      html`<div class="row">${layerPicker(game, layers)}${strategyPicker(game, true)}</div>`,
      html`<div>
        <div class="row">
          <span>${t("numbers")} <b>${numbers}</b></span
          >${slider(t("numbers"), { min, max, value: numbers }, spend)}
        </div>
        <p class="aside">
          ${t(view.fits ? "fits" : "overflows", base, superscript(digits), capacity, values)}
        </p>
      </div>`,
      html`<div class="row">${failing || ""}${breaker}</div>`,
      inputBox(game),
    ];
  }

  function spots(): Spot[] {
    const { t } = game;
    const { start, friends, quadrants } = truth;
    const hiders = friends.map((hider, index) => ({
      label: t("friendAt", friendName(index), hider.row, hider.column, quadrants[index] ?? 0),
      at: pointOf(hider),
      // `start` is where she stood when the drag began, so she goes back once the friend has passed.
      drag: (to: Point) => edit(() => session.round.moveFriend(index, cellAt(to), start)),
    }));
    const semia = {
      label: t("semiaAt", start.row, start.column),
      at: pointOf(start),
      drag: (to: Point) => edit(() => session.round.moveStart(cellAt(to))),
      nudge: (to: Point) => edit(() => session.round.stepStart(cellAt(to))),
    };
    return [...hiders, semia];
  }

  const scene: Scene = {
    camera,
    refresh() {
      view = session.round.view();
      truth = session.round.truth();
      map = session.round.startMap();
      raster = layerRaster();
    },
    caption: () => `${game.layer === "map" || !game.bare ? tally() : ""} ${game.t("dragThem")}`,
    panel,
    legend,
    spots,
    focus: () => pointOf(truth.start),
    tap(at, { lens }) {
      const failing =
        game.layer === "map" && !game.bare && failingNear(at, Math.max(0.71, 6 / lens.scale));
      if (failing) watchFrom(failing);
    },
    describe: () => describeGrid(game, truth),
    draw: (pen) => drawGrid(pen, truth, raster, { lines: game.layer === "regions" }),
  };
  return scene;
}
