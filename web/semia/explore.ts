import { html } from "lit/html.js";
import type { Spot } from "../board/board.ts";
import type { Point } from "../board/camera.ts";
import type { Scene } from "../player/contract.ts";
import { inputBox } from "../player/input.ts";
import { legendOf, type Sign } from "../player/legend.ts";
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
  numberSigns,
  numbersRaster,
} from "./grid.ts";
import { drawLoupe } from "./loupe.ts";
import { startSigns, startsRaster, tally } from "./start-map.ts";
import { wheelPicture } from "./wheel.ts";

export default function explore(game: Semia): Scene {
  const { session } = game;
  let view = session.view();
  let truth = session.truth();
  let map = session.startMap();
  let raster: Marked;
  const results = game.core.startResults();
  const mine = game.state.mine !== "no";

  function layerRaster(): Marked {
    switch (game.state.layer) {
      case "numbers":
        return numbersRaster(game, session.numbersShown(), view);
      case "slots":
        // Only its author knows whether a program's cells have slots.
        if (mine) return numbersRaster(game, session.numbersShown(), view);
        return {
          ...centred(session.slots()),
          marker: view.markerSlot,
          tiled: true,
          legible: true,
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

  function watchNearestFailure(): void {
    if (session.moveToFailure(truth.start, Infinity)) game.run(true);
  }

  /** One board a turn of the event loop, so the page stays live however long it takes. */
  function findBreaking(tries = 400): void {
    if (!game.shows(scene)) return;
    if (session.tryToBreak(randomSeed())) game.look();
    else if (tries > 0) setTimeout(findBreaking, 0, tries - 1);
    else game.say(game.t("noBreak"));
  }

  function signs(): Sign[] {
    const { layer } = game.state;
    if (layer === "map") return startSigns(game, map);
    if (mine && layer !== "regions" && layer !== "illegal") return numberSigns(game, view);
    return [{ text: game.t(`about.${layer}` as Key) }];
  }

  const legend = (): Markup =>
    game.state.strategy === "wheel" && raster.marker ? wheelPicture(game) : legendOf(signs());

  function caption(): string {
    const { t, bare, state } = game;
    const onMap = state.layer === "map";
    if (mine && !view.recorded) return t("leftOut");
    const moves = t(state.fixed ? "dragHer" : "dragThem");
    return [
      onMap || !bare ? tally(game, map) : "",
      moves,
      mine && onMap && !bare ? t("tapStart") : "",
    ]
      .join(" ")
      .trim();
  }

  function panel(): Markup {
    const { t } = game;
    const { numbers, fewestNumbers: min, mostNumbers: max, base, digits, capacity, values } = view;
    const spend = (count: number) => game.act(() => session.setNumbers(count));
    const failing = map.wrong > 0 && button(t("watchFailing"), watchNearestFailure);
    const breaker = button(t("break"), () =>
      view.sound ? game.say(t("unbreakable")) : findBreaking(),
    );
    const { layer, layers, fixed } = game.state;
    const offered = layers.filter((name) => !mine || name !== "slots" || name === layer);
    const pickers = html`<div class="row">${layerPicker(game, offered)}${strategyPicker(game, true)}</div>`;
    if (mine)
      return [
        legend(),
        pickers,
        failing && html`<div class="row">${failing}</div>`,
        !fixed && inputBox(game),
      ].map((part) => part || "");
    return [
      legend(),
      pickers,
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
    if (!game.state.fixed) return [...hiders, semia];
    return view.recorded ? [semia] : [];
  }

  const scene: Scene = {
    framing: () => gridFraming,
    refresh() {
      view = session.view();
      truth = session.truth();
      map = session.startMap();
      raster = layerRaster();
    },
    caption,
    panel,
    legend,
    signs: () => [...signs(), ...(game.state.layer === "map" ? [{ text: tally(game, map) }] : [])],
    spots,
    focus: () => pointOf(truth.start),
    tap(at, { lens }) {
      if (game.state.layer !== "map" || game.bare) return;
      // A failure is worth a near miss.
      if (session.moveToFailure(cellAt(at), Math.max(0.71, 6 / lens.scale))) game.run(true);
      else if (mine && view.recorded && session.moveToStart(cellAt(at))) game.run(true);
    },
    describe: () => describeGrid(game, truth),
    followsPointer: true,
    draw(pen) {
      drawGrid(pen, truth, raster, { lines: game.state.layer === "regions" });
      if (raster.legible) drawLoupe(pen, truth, raster, truth.start);
    },
  };
  return scene;
}
