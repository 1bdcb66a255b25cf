// What the Explore scenes share when the strategy is somebody's program.
import { html } from "lit/html.js";
import type { Game, Scene } from "./contract.ts";
import { layerPicker, strategyPicker } from "./widgets.ts";

/**
 * The caption tells how the program does, and while only a recording of it is at hand nothing moves.
 * `invitation` says how to change the case.
 */
export function withProgram(game: Game, scene: Scene, invitation: () => string): Scene {
  if (game.state.mine === "no") return scene;
  const caption = () => {
    const { t, state } = game;
    const outcome = state.programOutcome;
    if (!outcome) return t("onlyMoves");
    const result = `${state.strategy}: ${outcome.verdict}. ${t.note(outcome.reason)}`;
    return state.fixed ? result : `${result} ${invitation()}`;
  };
  const panel = () => [
    scene.legend?.(),
    html`<div class="row">${layerPicker(game)}${strategyPicker(game, true)}</div>`,
  ];
  const still = { panel, spots: undefined, tap: undefined, key: undefined };
  return Object.assign(scene, { caption }, game.state.fixed && still);
}
