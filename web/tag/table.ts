// The score table. It lists the whole round, and keeps the turn on show in view.
import { html, type TemplateResult } from "lit/html.js";
import type { TableRow } from "#wasm/tag.js";
import { cellText, type Tag } from "./game.ts";

const HEADINGS = ["turn", "seeker", "moved", "caught", "hidden", "score"] as const;
const ARROWS = { up: "↑", right: "→", down: "↓", left: "←" };
/** Rows come in groups of this many. A group that is out of view is not laid out. */
const GROUP = 10;

/** Not `scrollIntoView`, which would scroll the article too. */
function reveal(row: HTMLTableRowElement): void {
  const [sheet, table] = [row.closest(".sheet"), row.closest("table")];
  if (!sheet || !table) return;
  const middle = ((row.rowIndex + 0.5) * table.offsetHeight) / table.rows.length;
  sheet.scrollTo(0, middle - sheet.clientHeight / 2);
}

function fill(line: HTMLTableRowElement, row: TableRow): void {
  const { cell, facing } = row.seeker;
  for (const name of HEADINGS) {
    const box = line.insertCell();
    box.textContent = name === "seeker" ? `${cellText(cell)} ${ARROWS[facing]}` : `${row[name]}`;
    if (name === "caught" && row.caught) box.className = "bad";
  }
}

/**
 * Gives a function that shows the table at a turn. The rows never change, so they are made once,
 * and without a template, which is slow for a hundred of them.
 */
export function scoreTable(
  game: Tag,
  rows: readonly TableRow[],
  go: (turn: number) => void,
): (turn: number) => TemplateResult {
  const groups: HTMLTableSectionElement[] = [];
  const lines = rows.map((row, index) => {
    const group = groups[Math.floor(index / GROUP)] ?? document.createElement("tbody");
    if (index % GROUP === 0) groups.push(group);
    const line = group.insertRow();
    fill(line, row);
    line.onclick = () => go(row.turn);
    return line;
  });
  for (const group of groups) group.style.setProperty("--rows", `${group.rows.length}`);
  let current: HTMLTableRowElement | undefined;

  return (turn) => {
    const { t } = game;
    const line = lines[turn - 1];
    if (line && (line !== current || !line.isConnected)) requestAnimationFrame(() => reveal(line));
    current?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    current = line;
    return html`<div class="sheet" role="group" tabindex="0" aria-label=${t("table")}>
      <table>
        <thead>
          <tr>
            ${HEADINGS.map((name) => html`<th scope="col">${t(`column.${name}`)}</th>`)}
          </tr>
        </thead>
        ${groups}
      </table>
    </div>`;
  };
}
