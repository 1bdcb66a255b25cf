// The case in the contest's format, to copy or to paste over.
import { html, type TemplateResult } from "lit/html.js";
import { button, disclosure } from "../ui/controls.ts";
import type { Game } from "./contract.ts";

/** A text box with thousands of lines takes a browser up to a second to lay out. */
const MOST_LINES = 400;

const isLong = (text: string) => text.trim().split("\n", MOST_LINES + 1).length > MOST_LINES;

/** The boxes that are unfolded. One stays so when the input that it opens makes a new scene. */
const unfolded = new WeakSet<Game>();
/** A long paste that was refused. It never enters the box, but it is what the box now stands for. */
const refused = new WeakMap<Game, string>();

export async function copyText(game: Game, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    game.say(game.t("copied"));
  } catch {
    game.say(game.t("copyFailed"));
  }
}

function contents(game: Game): TemplateResult {
  const { session, t } = game;
  const input = session.input();
  const long = isLong(input);
  const open = (text: string) => {
    refused.delete(game);
    if (!game.act(() => session.openInput(text)) && isLong(text)) refused.set(game, text);
  };
  const pasted = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!isLong(text)) return;
    event.preventDefault();
    open(text);
  };
  const apply = (event: Event) => {
    const typed = (event.target as Element).closest("details")?.querySelector("textarea")?.value;
    open(refused.get(game) ?? (typed || (long ? input : "")));
  };
  // What the visitor has typed stays until the case itself changes.
  return html`<textarea
      aria-label=${t("input")}
      rows="5"
      spellcheck="false"
      .value=${long ? "" : input}
      @paste=${pasted}
      @input=${() => refused.delete(game)}
    ></textarea>
    ${long ? html`<p class="aside">${t("tooLong")}</p>` : ""}
    <div class="row">
      <button type="button" @click=${apply}>${t("apply")}</button
      >${button(t("copy"), () => copyText(game, input))}
    </div>`;
}

export function inputBox(game: Game): TemplateResult {
  const toggle = () => game.act(() => unfolded.delete(game) || unfolded.add(game));
  return disclosure(game.t("input"), unfolded.has(game), toggle, () => contents(game));
}
