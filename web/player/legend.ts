import { html, type TemplateResult } from "lit/html.js";
import type { Colour } from "../board/pen.ts";

/** One entry of a legend. Without a glyph it is a plain sentence. */
export interface Sign {
  text: string;
  glyph?: string;
  colour?: Colour;
  alpha?: number;
}

export function legendOf(signs: Sign[]): TemplateResult {
  const entry = ({ text, glyph, colour, alpha = 1 }: Sign) =>
    html`<span
      >${glyph && html`<b aria-hidden="true" .style=${`color:var(--${colour});opacity:${alpha}`}>${glyph}</b> `}${text}</span
    >`;
  return html`<p class="aside legend">${signs.map(entry)}</p>`;
}
