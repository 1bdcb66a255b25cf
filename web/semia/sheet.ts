// The codebook, and the worksheet that turns numbers into quadrants.

import { html, type TemplateResult } from "lit/html.js";
import type { Sheet, View } from "#wasm/semia.js";
import type { Markup } from "../ui/controls.ts";
import { grouped, superscript } from "../words/words.ts";
import { friendName, type Key, type Semia } from "./game.ts";

/** Friends with their quadrants. `truth`, if given, marks the wrong ones. */
export function chips(
  { t }: Semia,
  quadrants: readonly number[],
  truth?: readonly number[],
): Markup {
  const chip = (quadrant: number, index: number) => {
    const given = truth && quadrants[index];
    const name = friendName(index);
    if (!truth || given === quadrant) {
      return quadrant ? html`<li class="q${quadrant}">${name} <b>${quadrant}</b></li>` : "";
    }
    return html`<li
      class="q${quadrant} wrong"
      aria-label=${t("wrongChip", name, quadrant, given || "–")}
    >
      ${name} <s>${given || "–"}</s> <b>${quadrant}</b>
    </li>`;
  };
  return html`<ul class="chips">
    ${(truth ?? quadrants).map(chip)}
  </ul>`;
}

/** "9 + 3·16 + 0·16² = 57", and the quadrants that this stands for. */
export function arithmetic(game: Semia, view: View, sheet: Sheet): Markup {
  if (sheet.quadrants.length === 0) return "";
  const weight = (slot: number) =>
    slot ? `·${view.base}${slot > 1 ? superscript(slot) : ""}` : "";
  const terms = sheet.reading.map((number, slot) => `${number - 1}${weight(slot)}`);
  const sum = `${terms.join(" + ")}${terms.length > 1 ? ` = ${grouped(sheet.value)}` : ""}`;
  return html`${terms.length ? html`<p class="aside">${game.t("value", sum)}</p>` : ""}${chips(game, sheet.quadrants)}`;
}

export function codebookText({ t }: Semia, view: View): TemplateResult {
  const { codebook, marker, digits, fits } = view;
  const slots = digits > 1 ? t("book.slots", digits - 1) : digits ? t("book.oneSlot") : "";
  const opening = t(codebook as Key, marker);
  // A 2 × 2 block of slots says more than a sentence about parity can.
  const block = html`<span class="slots" role="img" aria-label=${t("book.block")}
    >${[0, 1, 2, 3].map((slot) => html`<i class=${slot < digits ? "used" : ""}>${slot}</i>`)}</span
  >`;
  return html`<p>
    ${digits ? block : ""}${opening} ${slots} ${fits ? "" : t("book.tooFew")}
  </p>`;
}
