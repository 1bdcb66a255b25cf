// Larger controls that the puzzles' panels share.
import { html, type TemplateResult } from "lit/html.js";
import type { Game, Markup } from "./contract.ts";
import { button, type Choices, select } from "./controls.ts";
import type { AnyRound } from "./wasm.ts";

const RECORDED = "";

export function strategyPicker<Round extends AnyRound>(
  game: Game<Round, never>,
  quiet = false,
): Markup {
  const { session, t } = game;
  const choices: Choices<string> = [
    ...(session.mode === "watch" && session.hasRecord ? [[RECORDED, t("recorded")] as const] : []),
    ...session.strategies.map((name) => [name, name] as const),
  ];
  const choose = (name: string) => {
    if (name === RECORDED) session.replay();
    else session.choose(name);
    game.restart();
  };
  const chosen = session.recorded ? RECORDED : session.strategy;
  return choices.length > 1 && select(t("strategy"), choices, chosen, choose, quiet);
}

export function layerPicker<Round extends AnyRound, Layer extends string>(
  game: Game<Round, `layer.${NoInfer<Layer>}`>,
  layers: readonly Layer[],
): TemplateResult {
  const choices = layers.map((name) => [name, game.t(`layer.${name}`)] as const);
  return select<string>(game.t("layer"), choices, game.layer, (name) => {
    game.layer = name;
  });
}

export async function copyText<Round extends AnyRound>(game: Game<Round, never>, text: string) {
  try {
    await navigator.clipboard.writeText(text);
    game.say(game.t("copied"));
  } catch {
    game.say(game.t("copyFailed"));
  }
}

/** The case in the contest's format, to copy or to paste over. A `blank` box does not show it. */
export function inputBox<Round extends AnyRound>(
  game: Game<Round, never>,
  blank = false,
): TemplateResult {
  const { session, t } = game;
  const apply = (event: Event) => {
    const area = (event.target as Element).closest("details")?.querySelector("textarea");
    game.openInput(area?.value ?? "");
  };
  const toggled = (event: Event) => {
    game.inputShown = (event.target as HTMLDetailsElement).open;
    game.show();
  };
  // A large case is slow to print on every frame, so it is printed only while it shows. What the
  // visitor has typed stays until the case itself changes.
  const text = game.inputShown && !blank ? session.round.input() : "";
  return html`<details ?open=${game.inputShown} @toggle=${toggled}>
    <summary>${t("input")}</summary>
    <textarea aria-label=${t("input")} rows="5" spellcheck="false" .value=${text}></textarea>
    <div class="row">
      <button type="button" @click=${apply}>${t("apply")}</button
      >${button(t("copy"), () => copyText(game, session.round.input()))}
    </div>
  </details>`;
}
