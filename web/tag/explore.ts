import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { Cell } from "#wasm/tag.js";
import type { Spot } from "../board/board.ts";
import type { Scene } from "../player/contract.ts";
import { withProgram } from "../player/explore.ts";
import { inputBox } from "../player/input.ts";
import { legendOf } from "../player/legend.ts";
import { steer } from "../player/pad.ts";
import { layerPicker, strategyPicker } from "../player/widgets.ts";
import type { Markup } from "../ui/controls.ts";
import { button, segments, slider } from "../ui/controls.ts";
import { drawField, frameCells, type Look } from "./field.ts";
import { fieldFraming, showing } from "./framing.ts";
import {
  cellAt,
  onGrid,
  pointOf,
  type Runner,
  runnerCount,
  runnersWhere,
  sameCell,
  type Tag,
} from "./game.ts";
import { signsOf } from "./legend.ts";
import { toward } from "./pieces.ts";
import { cellInWords, describe, runnerInWords } from "./report.ts";

/** On a grid up to this size, a cell is large enough for its runner to have a handle. */
const DRAGGABLE = 7;

export default function explore(game: Tag): Scene {
  const { session } = game;
  let ground = session.ground();
  let view = session.view();
  let forecast = session.forecast();
  let description = "";
  let tool: "runner" | "tree" = "runner";
  /** The cell that the keyboard edits. */
  let cursor = view.boundFor;
  /** The case before a run of resizes, so that sliding back returns whoever fell off the edge. */
  let unresized = "";

  const tally = () => game.t("tally", view.scoreToMatch, forecast.caught, runnerCount(view));

  function edit(change: () => void): void {
    unresized = "";
    game.act(change);
  }

  function useTool(cell: Cell): void {
    if (!onGrid(ground, cell)) return;
    cursor = cell;
    if (tool === "runner" && sameCell(cell, view.seeker.cell)) {
      game.say(game.t("centreTaken"));
      return;
    }
    edit(() => (tool === "runner" ? session.cycleRunner(cell) : session.toggleTree(cell)));
    game.say(`${tally()} ${cellInWords(game, ground, view, cell)}`);
  }

  function point(cell: Cell): void {
    if (onGrid(ground, cell)) cursor = cell;
    game.look(showing(game.shot, cursor, 1.5));
    game.say(cellInWords(game, ground, view, cursor));
  }

  function resize(size: number): void {
    unresized ||= session.input();
    session.resize(unresized, size);
    game.look();
  }

  const signs = () =>
    signsOf(
      game,
      game.state.layer === "catches" ? ["caught", "free", "tree"] : ["seeker", "runner", "tree"],
    );
  const legend = () => legendOf(signs());

  function panel(): Markup {
    const { t } = game;
    const { size, turns } = ground;
    const tools = (["runner", "tree"] as const).map((name) => [name, t(`tool.${name}`)] as const);
    const choose = (name: typeof tool) => {
      tool = name;
      game.say("");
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
      edit(() => session.setTurns(count)),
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
        <div class="row">${layerPicker(game)}${strategyPicker(game, true)}</div>
        ${legend()}
      </div>`,
      inputBox(game),
    ];
  }

  function handle(runner: Runner): Spot {
    const now = () => runnersWhere(view, () => true)[runner.number - 1] ?? runner;
    return {
      label: runnerInWords(game, runner),
      at: pointOf(runner),
      press: () => useTool({ row: runner.row, column: runner.column }),
      drag(to) {
        if (!sameCell(now(), cellAt(to))) edit(() => session.moveRunner(now(), cellAt(to)));
      },
    };
  }

  const fate: Look = {
    colour: (number) => (forecast.caughtIn[number - 1] ? "bad" : "q1"),
    text: (number) => String(forecast.caughtIn[number - 1] || ""),
  };

  const scene: Scene = {
    framing: () => fieldFraming(ground.size, view.seeker.cell),
    refresh() {
      ground = session.ground();
      view = session.view();
      forecast = session.forecast();
      description = describe(game, ground, view);
      if (!onGrid(ground, cursor)) cursor = view.boundFor;
    },
    caption: () => `${tally()} ${game.t(`ask.${tool}`)}`,
    panel,
    legend,
    signs,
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
      const look = game.state.layer === "catches" ? fate : undefined;
      drawField(pen, game, ground, view, { route: forecast.route, look }, () => {
        if (!game.bare && !game.state.fixed)
          frameCells(pen, [cursor], { stroke: "ink", width: 1.5, dash: [4, 4] });
      });
    },
  };
  return withProgram(game, scene, () => game.t(`ask.${tool}`));
}
