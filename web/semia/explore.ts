import { html } from "lit/html.js";
import type { Spot } from "../board/board.ts";
import type { Point } from "../board/camera.ts";
import type { Scene } from "../player/contract.ts";
import { inputBox } from "../player/input.ts";
import { randomSeed } from "../player/wasm.ts";
import { layerPicker, strategyPicker } from "../player/widgets.ts";
import type { Markup } from "../ui/controls.ts";
import { button, slider } from "../ui/controls.ts";
import { superscript } from "../words/words.ts";
import { cellAt, friendName, type Key, pointOf, type Semia } from "./game.ts";
import {
  centred,
  describeGrid,
  drawGrid,
  gridFraming,
  type Marked,
  numbersRaster,
  startsRaster,
} from "./grid.ts";
import { drawLoupe } from "./loupe.ts";
import { wheelPicture } from "./wheel.ts";

export default function explore(game: Semia): Scene {
  const { session } = game;
  let view = session.view();
  let truth = session.truth();
  let map = session.startMap();
  let raster: Marked;
  const results = game.core.startResults();

  function layerRaster(): Marked {
    switch (game.state.layer) {
      case "numbers":
        return numbersRaster(game, truth.numbers, view);
      case "slots":
        return {
          ...centred(session.slots()),
          marker: view.markerSlot,
          tiled: true,
          look: "slots",
          ink: (slot) =>
            slot === view.markerSlot
              ? { fill: "accent" }
              : { fill: "accent", alpha: 0.04 + 0.14 * slot },
          text: (slot) => (slot === view.markerSlot ? "★" : String(slot)),
          textColour: (slot) => (slot === view.markerSlot ? "paper" : "ink"),
        };
      case "regions":
        return {
          ...centred(session.regions()),
          look: "regions",
          ink: (id) => ({
            fill: "accent",
            alpha: 0.04 + 0.12 * (id % 2) + 0.2 * (Math.floor(id / 10) % 2),
          }),
        };
      case "illegal":
        return {
          ...centred(map.starts),
          look: "illegal",
          ink: (result) =>
            results[result] === "illegal"
              ? { fill: "soft", alpha: 0.75 }
              : { fill: "good", alpha: 0.2 },
        };
      default:
        return startsRaster(game, map.starts);
    }
  }

  /** Watches the failing start nearest to a point, if one is within `reach` cells of it. */
  function watchFailure(near: Point, reach: number): void {
    if (session.moveToFailure(cellAt(near), reach)) game.run(true);
  }

  /** One board a turn of the event loop, so the page stays live however long it takes. */
  function findBreaking(tries = 400): void {
    if (!game.shows(scene)) return;
    if (session.tryToBreak(randomSeed())) game.look();
    else if (tries > 0) setTimeout(findBreaking, 0, tries - 1);
    else game.say(game.t("noBreak"));
  }

  function tally(): string {
    const { wrong, legal } = map;
    return wrong ? game.t("someWrong", wrong, legal) : game.t("allRight", legal);
  }

  function legend(): Markup {
    const { t } = game;
    if (game.state.strategy === "wheel" && raster.marker) return wheelPicture(game);
    return game.state.layer === "map"
      ? html`<p class="aside legend">
          <i class="right"></i>${t("legend.right")}<i class="wrong"></i>${t("legend.wrong")}<i
          ></i>${t("legend.illegal")}
        </p>`
      : html`<p class="aside">${t(`about.${game.state.layer}` as Key)}</p>`;
  }

  function panel(): Markup {
    const { t } = game;
    const { numbers, fewestNumbers: min, mostNumbers: max, base, digits, capacity, values } = view;
    const spend = (count: number) => game.act(() => session.setNumbers(count));
    const failing =
      map.wrong > 0 &&
      button(t("watchFailing"), () => watchFailure(pointOf(truth.start), Infinity));
    const breaker = button(t("break"), () =>
      view.sound ? game.say(t("unbreakable")) : findBreaking(),
    );
    return [
      legend(),
      html`<div class="row">${layerPicker(game)}${strategyPicker(game, true)}</div>`,
      html`<div>
        <div class="row">
          <span>${t("numbers")} <b>${numbers}</b></span
          >${slider(t("numbers"), { min, max, value: numbers }, spend)}
        </div>
        <p class="aside">
          ${t(digits === 0 ? "markerAlone" : view.fits ? "fits" : "overflows", base, superscript(digits), capacity, values)}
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
      drag: (to: Point) => game.act(() => session.moveFriend(index, cellAt(to), start)),
    }));
    const semia = {
      label: t("semiaAt", start.row, start.column),
      at: pointOf(start),
      drag: (to: Point) => game.act(() => session.moveStart(cellAt(to))),
      nudge: (to: Point) => game.act(() => session.stepStart(cellAt(to))),
    };
    return [...hiders, semia];
  }

  const scene: Scene = {
    framing: () => gridFraming,
    refresh() {
      view = session.view();
      truth = session.truth();
      map = session.startMap();
      raster = layerRaster();
    },
    caption: () =>
      `${game.state.layer === "map" || !game.bare ? tally() : ""} ${game.t("dragThem")}`,
    panel,
    legend,
    spots,
    focus: () => pointOf(truth.start),
    tap(at, { lens }) {
      if (game.state.layer === "map" && !game.bare)
        watchFailure(at, Math.max(0.71, 6 / lens.scale));
    },
    describe: () => describeGrid(game, truth),
    followsPointer: true,
    draw(pen) {
      drawGrid(pen, truth, raster, { lines: game.state.layer === "regions" });
      if (raster.tiled) drawLoupe(pen, truth, raster, truth.start);
    },
  };
  return scene;
}
