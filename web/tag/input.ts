import { html, type TemplateResult } from "lit/html.js";
import type { Ground } from "#wasm/tag.js";
import { inputBox } from "../player/widgets.ts";
import type { Tag } from "./game.ts";

/** A text box with thousands of lines takes a browser up to a second to lay out. */
const MOST_LINES = 400;

/** The input box. A long input never enters it, and is opened straight from the clipboard. */
export function contestInput(game: Tag, { lines }: Ground): TemplateResult {
  const long = game.inputShown && lines > MOST_LINES;
  const pasted = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.trim().split("\n", MOST_LINES + 1).length <= MOST_LINES) return;
    event.preventDefault();
    game.openInput(text);
  };
  return html`<div @paste=${pasted}>
    ${inputBox(game, long)}${long ? html`<p class="aside">${game.t("tooLong")}</p>` : ""}
  </div>`;
}
