import type { Sign } from "../player/legend.ts";
import type { Tag } from "./game.ts";

const pieces = {
  seeker: { glyph: "◉", colour: "accent" },
  runner: { glyph: "●", colour: "q1" },
  close: { glyph: "●", colour: "q2" },
  tree: { glyph: "▲", colour: "good" },
  caught: { glyph: "●", colour: "bad" },
  free: { glyph: "●", colour: "q1" },
} as const;

export const signsOf = ({ t }: Tag, names: readonly (keyof typeof pieces)[]): Sign[] =>
  names.map((name) => ({ ...pieces[name], text: t(`key.${name}`) }));

/** Of a round in progress. */
export const roundSigns = (game: Tag): Sign[] =>
  signsOf(game, ["seeker", "runner", "close", "tree"]);
