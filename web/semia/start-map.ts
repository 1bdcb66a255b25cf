// The map of right and wrong starts, and its legend.
import type { StartMap } from "#wasm/semia.js";
import type { Sign } from "../player/legend.ts";
import type { Semia } from "./game.ts";
import { centred, type Marked } from "./grid.ts";

/** Wrong is far darker than right, so the map reads in grey too. */
export function startsRaster({ core }: Semia, cells: Uint8Array): Marked {
  const results = core.startResults();
  const looks = {
    illegal: { ink: { alpha: 0 }, text: "", colour: "ink" },
    right: { ink: { fill: "good", alpha: 0.3 }, text: "✓", colour: "ink" },
    untried: { ink: { fill: "soft", alpha: 0.15 }, text: "", colour: "ink" },
    wrong: { ink: { fill: "bad", alpha: 0.85 }, text: "✗", colour: "paper" },
  } as const;
  const look = (value: number) => looks[results[value] ?? "illegal"];
  return {
    ...centred(cells),
    look: "starts",
    ink: (value) => look(value).ink,
    text: (value) => look(value).text,
    textColour: (value) => look(value).colour,
  };
}

export function startSigns({ t }: Semia, { untried }: StartMap): Sign[] {
  const waiting: Sign = { glyph: "■", colour: "soft", alpha: 0.3, text: t("legend.untried") };
  return [
    { glyph: "■", colour: "good", alpha: 0.4, text: t("legend.right") },
    { glyph: "■", colour: "bad", text: t("legend.wrong") },
    { glyph: "□", colour: "soft", text: t("legend.illegal") },
    ...(untried ? [waiting] : []),
  ];
}

export function tally({ t }: Semia, { wrong, legal, untried }: StartMap): string {
  if (untried) return t("someUntried", wrong, legal - untried, legal);
  return wrong ? t("someWrong", wrong, legal) : t("allRight", legal);
}
