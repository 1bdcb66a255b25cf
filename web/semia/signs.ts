// The legends of the grid.
import type { StartMap, View } from "#wasm/semia.js";
import type { Sign } from "../player/legend.ts";
import type { Semia } from "./game.ts";

export function startSigns({ t }: Semia, { untried }: StartMap): Sign[] {
  const waiting: Sign = { glyph: "■", colour: "soft", alpha: 0.3, text: t("legend.untried") };
  return [
    { glyph: "■", colour: "good", alpha: 0.4, text: t("legend.right") },
    { glyph: "■", colour: "bad", text: t("legend.wrong") },
    { glyph: "□", colour: "soft", text: t("legend.illegal") },
    ...(untried ? [waiting] : []),
  ];
}

export function numberSigns({ t }: Semia, { marker }: View): Sign[] {
  const marked: Sign = { glyph: "●", colour: "accent", text: t("legend.marker", marker) };
  return [...(marker ? [marked] : []), { text: t("legend.numbers") }];
}
