// Larger controls that the puzzles' panels share.
import type { TemplateResult } from "lit/html.js";
import { type Choices, type Markup, select } from "../ui/controls.ts";
import type { Words } from "../words/words.ts";
import type { Game } from "./contract.ts";

const REPLAY = "";

export function strategyPicker(game: Game, quiet = false): Markup {
  const { session, state, t } = game;
  const replayable = state.mode === "watch" && (state.hasReplay || state.ownReplay);
  const choices: Choices<string> = [
    ...(replayable ? [[REPLAY, t("recorded")] as const] : []),
    ...[...state.strategies, state.program].filter(Boolean).map((name) => [name, name] as const),
  ];
  const choose = (name: string) =>
    game.act(() => (name === REPLAY ? session.watchPlayed(true) : session.chooseStrategy(name)));
  const chosen = state.ownReplay ? REPLAY : state.strategy;
  return choices.length > 1 ? select(t("strategy"), choices, chosen, choose, quiet) : "";
}

export function layerPicker(game: Game, layers = game.state.layers): TemplateResult {
  const { session, state, t } = game;
  const choices = layers.map((name) => [name, (t as Words)(`layer.${name}`)] as const);
  return select(t("layer"), choices, state.layer, (name) => game.act(() => session.setLayer(name)));
}
