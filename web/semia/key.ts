// The pictures beside the board: the key, the tile, and friends with their quadrants.
import { html, type TemplateResult } from "lit/html.js";
import type { Key, Sheet, View } from "#wasm/semia.js";
import type { Markup } from "../ui/controls.ts";
import { friendName, quadrants, type Semia } from "./game.ts";

/** The quadrants as they lie on the screen, in reading order. */
const READING_ORDER = quadrants.toSorted((a, b) => a.y - b.y || a.x - b.x);

/** Four squares, of which that quadrant's is filled. */
const compass = (quadrant: number) =>
  html`<span class="compass q${quadrant}" aria-hidden="true">${READING_ORDER.map(
    ({ number }) => html`<i class=${number === quadrant ? "on" : ""}></i>`,
  )}</span>`;

/**
 * Each number stands where it sends its friends: its box is in the second friend's quadrant of the
 * key, and it is in the first friend's quadrant of that box. `asked` is the friend to find.
 */
export function keyPicture({ t }: Semia, { friends, read, meanings }: Key, asked = ""): Markup {
  if (meanings.length === 0) return "";
  const [first = "", second] = friends;
  const lit = meanings.find(({ number }) => number === read);
  const byBox = asked === second;
  const box = (quadrant: number) => {
    const spots = READING_ORDER.map(({ number: spot }) => {
      const meaning = meanings.find((each) => each.first === spot && each.second === quadrant);
      return html`<b class="q${spot} ${meaning === lit ? "lit" : ""}">${meaning?.number}</b>`;
    });
    return html`<span class="four q${quadrant} ${lit?.second === quadrant ? "lit" : ""}">${spots}</span>`;
  };
  const way = (quadrant = 0) => t(quadrants[quadrant - 1]?.name ?? "nowhere");
  const label = t(second ? "key.pair" : "key.alone", read, way(lit?.first), way(lit?.second));
  const line = (kind: "spot" | "box" | "only", name: string, on: boolean) =>
    html`<p class=${on ? "asked" : ""}>${t(`key.${kind}`, name)}</p>`;
  return html`<div class="picture">
    <div class="key ${second ? "pair" : ""} ${byBox ? "by-box" : asked ? "by-spot" : ""}" role="img" aria-label=${read ? label : t("key")}>
      ${second ? READING_ORDER.map(({ number }) => box(number)) : box(0)}
    </div>
    <div class="aside">
      ${second ? [line("spot", first, asked === first), line("box", second, byBox)] : line("only", first, true)}
    </div>
  </div>`;
}

/** The tile as it repeats from the marker, with its rows and columns counted. */
export function tilePicture({ t }: Semia, { labels }: Sheet, marker: number): TemplateResult {
  const counts = [0, 1, 2, 3];
  const cell = (row: number, column: number) => {
    const slot = 2 * (row % 2) + (column % 2);
    const marked = row + column === 0 && marker > 0;
    return html`<b class=${marked ? "marker" : slot === 0 ? "first" : ""}>${marked ? marker : labels[slot]}</b>`;
  };
  return html`<div class="tile" role="img" aria-label=${t("tile", ...labels.map((label) => label || "–"))}>
    <i></i>${counts.map((column) => html`<i>${column}</i>`)}
    ${counts.map((row) => html`<i>${row}</i>${counts.map((column) => cell(row, column))}`)}
  </div>`;
}

/** Her window under a tile. `slots` are in the order of `view.window`. */
export function windowPicture(
  title: string,
  view: View,
  slots: number[],
  { labels }: Sheet,
): TemplateResult {
  const cells = view.window
    .map(({ offset }, place) => ({ ...offset, slot: slots[place] ?? 0 }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
  return html`<figure>
    <div class="tile window">${cells.map(({ slot }) => html`<b class=${slot === 0 ? "first" : ""}>${labels[slot]}</b>`)}</div>
    <figcaption class="aside">${title}</figcaption>
  </figure>`;
}

/** The digits that have been read, and what they mean in a key too large to show. */
export function digitsPicture(
  game: Semia,
  { values }: View,
  sheet: Sheet,
  asked?: number,
): TemplateResult {
  const whole = !sheet.reading.includes(0);
  return html`<p class="parts">
      ${sheet.reading.map((number) => html`<b>${number || "?"}</b>`)}
      <span class="aside">${whole ? `→ ${game.t("line", values)}` : ""}</span>
    </p>
    ${whole ? chips(game, sheet.quadrants, undefined, asked) : ""}`;
}

/** Friends with their quadrants. With the `truth`, a wrong one stands beside the right one. */
export function chips(
  { t }: Semia,
  given: readonly number[],
  truth = given,
  asked?: number,
): Markup {
  const chip = (quadrant: number, index: number) => {
    const [name, said = 0] = [friendName(index), given[index]];
    if (!quadrant) return "";
    return said === quadrant
      ? html`<li class=${index === asked ? "asked" : ""} aria-label=${t("placed", name, quadrant)}>${name}${compass(quadrant)}</li>`
      : html`<li class="wrong" aria-label=${t("wrongChip", name, quadrant, said || "–")}>
          ${name} ✗${compass(said)} ✓${compass(quadrant)}
        </li>`;
  };
  return html`<ul class="chips">${truth.map(chip)}</ul>`;
}
