import { html, type TemplateResult } from "lit/html.js";
import type { Tag } from "./game.ts";

type Piece = "seeker" | "runner" | "close" | "tree" | "caught" | "free";

export const legendOf = ({ t }: Tag, pieces: readonly Piece[]): TemplateResult =>
  html`<p class="aside key">
    ${pieces.map((piece) => html`<span class="key-${piece}">${t(`key.${piece}`)}</span>`)}
  </p>`;
