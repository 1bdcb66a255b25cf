import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { Cell } from "#wasm/tag.js";
import type { Spot } from "../board/board.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button, segments, slider } from "../player/controls.ts";
import { steer } from "../player/pad.ts";
import { layerPicker } from "../player/widgets.ts";
import { drawField, frameCells, type Look } from "./field.ts";
import { fieldCamera, keepInView } from "./framing.ts";
import {
  cellAt,
  onGrid,
  Phase,
  pointOf,
  type Runner,
  runnerCount,
  runnersWhere,
  sameCell,
  type Tag,
} from "./game.ts";
import { contestInput } from "./input.ts";
import { legendOf } from "./legend.ts";
import { toward } from "./pieces.ts";
import { cellInWords, describe, runnerInWords } from "./report.ts";

export const layers = ["catches", "numbers"] as const;

/** On a grid up to this size, a cell is large enough for its runner to have a handle. */
const DRAGGABLE = 7;

export function explore(game: Tag): Scene {
  const { session } = game;
  let ground = session.round.ground();
  let camera = fieldCamera(ground.size);
  let view = session.round.view(Phase.Looked);
  let forecast = session.round.forecast();
  let description = "";
  let tool: "runner" | "tree" = "runner";
  /** The cell that the keyboard edits. */
  let cursor = view.boundFor;
  /** The case before a run of resizes, so that sliding back returns whoever fell off the edge. */
  let unresized = "";

  const tally = () => game.t("tally", view.scoreToMatch, forecast.caught, runnerCount(view));

  function edit(change: () => void): void {
    unresized = "";
    change();
    session.edited();
    game.changed();
  }

  function useTool(cell: Cell): void {
    if (!onGrid(ground, cell)) return;
    cursor = cell;
    const { round } = session;
    if (tool === "runner" && sameCell(cell, view.seeker.cell)) {
      game.say(game.t("centreTaken"));
      return;
    }
    edit(() => (tool === "runner" ? round.cycleRunner(cell) : round.toggleTree(cell)));
    game.say(`${tally()} ${cellInWords(game, ground, view, cell)}`);
  }

  function point(cell: Cell): void {
    if (onGrid(ground, cell)) cursor = cell;
    keepInView(camera, cursor, 1.5);
    game.say(cellInWords(game, ground, view, cursor));
  }

  function resize(size: number): void {
    const original = unresized || session.round.code(0);
    if (unresized) session.round.openCode(unresized);
    camera = fieldCamera(size);
    edit(() => session.round.resize(size));
    unresized = original;
  }

  function legend(): Markup {
    return game.layer === "catches"
      ? legendOf(game, ["caught", "free", "tree"])
      : legendOf(game, ["seeker", "runner", "tree"]);
  }

  function panel(): Markup {
    const { t } = game;
    const { size, turns } = ground;
    const tools = (["runner", "tree"] as const).map((name) => [name, t(`tool.${name}`)] as const);
    const choose = (name: typeof tool) => {
      tool = name;
      game.changed();
    };
    const field = (axis: keyof Cell) => {
      const typed = ({ target }: Event) =>
        point({ ...cursor, [axis]: Math.round((target as HTMLInputElement).valueAsNumber) });
      return html`<label class="field number"
        >${t(axis)}<input
          type="number"
          min="1"
          max=${size}
          .value=${live(String(cursor[axis]))}
          @change=${typed}
      /></label>`;
    };
    // The slider counts rings round the centre, so that it only stops on odd sizes.
    const rings = { min: 2, max: 49, value: (size - 1) / 2, text: String(size) };
    const sizer = slider(t("size"), rings, (count) => resize(2 * count + 1));
    const timer = slider(t("turns"), { min: 1, max: 100, value: turns }, (count) =>
      edit(() => session.round.setTurns(count)),
    );
    return [
      html`<div class="row">${segments(t("tool"), tools, tool, choose)}</div>`,
      html`<div class="row">
        ${field("row")}${field("column")}${button(t("edit"), () => useTool(cursor))}
      </div>`,
      html`<div class="row dials">
        <span>n <b>${size}</b></span
        >${sizer}<span>k <b>${turns}</b></span
        >${timer}
      </div>`,
      html`<div>
        <div class="row">${layerPicker(game, layers)}</div>
        ${legend()}
      </div>`,
      contestInput(game, ground),
    ];
  }

  function handle(runner: Runner): Spot {
    const now = () => runnersWhere(view, () => true)[runner.number - 1] ?? runner;
    return {
      label: runnerInWords(game, runner),
      at: pointOf(runner),
      press: () => useTool({ row: runner.row, column: runner.column }),
      drag(to) {
        if (!sameCell(now(), cellAt(to))) edit(() => session.round.moveRunner(now(), cellAt(to)));
      },
    };
  }

  const fate: Look = {
    colour: (number) => (forecast.caughtIn[number - 1] ? "bad" : "q1"),
    text: (number) => String(forecast.caughtIn[number - 1] || ""),
  };

  return {
    get camera() {
      return camera;
    },
    refresh() {
      ground = session.round.ground();
      view = session.round.view(Phase.Looked);
      forecast = session.round.forecast();
      description = describe(game, ground, view);
      if (!onGrid(ground, cursor)) cursor = view.boundFor;
    },
    caption: () => `${tally()} ${game.t(`ask.${tool}`)}`,
    panel,
    legend,
    spots: () => (ground.size > DRAGGABLE ? [] : runnersWhere(view, () => true).map(handle)),
    focus: () => pointOf(cursor),
    tap: (at) => useTool(cellAt(at)),
    key(event) {
      if (!(event.target instanceof HTMLCanvasElement)) return false;
      const used = event.key === "Enter" || event.key === " ";
      if (used) useTool(cursor);
      return used || steer(event, (arm) => point(cellAt(toward(pointOf(cursor), arm, 1))), true);
    },
    describe: () => `${game.t("keys")} ${description}`,
    draw(pen) {
      const look = game.layer === "catches" ? fate : undefined;
      drawField(pen, ground, view, { route: forecast.route, look }, () => {
        if (!game.bare) frameCells(pen, [cursor], { stroke: "ink", width: 1.5, dash: [4, 4] });
      });
    },
  };
}
