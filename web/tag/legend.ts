import { html, type TemplateResult } from "lit/html.js";
import type { Tag } from "./game.ts";

type Entry = "seeker" | "runner" | "close" | "tree" | "caught" | "free";

export const legendOf = ({ t }: Tag, entries: readonly Entry[]): TemplateResult =>
  html`<p class="aside key">
    ${entries.map((entry) => html`<span class="key-${entry}">${t(`key.${entry}`)}</span>`)}
  </p>`;
