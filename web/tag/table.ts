// The score table. It lists the whole round, and keeps the turn on show in view.
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { TableRow } from "#wasm/tag.js";
import { cellText, type Tag } from "./game.ts";

const HEADINGS = ["turn", "seeker", "moved", "caught", "hidden", "score"] as const;
const ARROWS = "↑→↓←";

/** Not `scrollIntoView`, which would scroll the article too. */
function reveal(row?: Element): void {
  if (!(row instanceof HTMLElement)) return;
  requestAnimationFrame(() => {
    const sheet = row.closest(".sheet");
    sheet?.scrollTo(0, row.offsetTop + row.offsetHeight / 2 - sheet.clientHeight / 2);
  });
}

export function scoreTable(
  { t }: Tag,
  rows: readonly TableRow[],
  shown: number,
  go: (turn: number) => void,
): TemplateResult {
  const line = ({ turn, seeker, moved, caught, hidden, score }: TableRow) =>
    html`<tr
      aria-current=${turn === shown ? "step" : nothing}
      ${ref(turn === shown ? reveal : undefined)}
      @click=${() => go(turn)}
    >
      <td>${turn}</td>
      <td>${`${cellText(seeker.cell)} ${ARROWS[seeker.facing]}`}</td>
      <td>${moved}</td>
      <td class=${caught ? "bad" : ""}>${caught}</td>
      <td>${hidden}</td>
      <td>${score}</td>
    </tr>`;
  return html`<div class="sheet" role="group" tabindex="0" aria-label=${t("table")}>
    <table>
      <thead>
        <tr>
          ${HEADINGS.map((name) => html`<th scope="col">${t(`column.${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>
  </div>`;
}
