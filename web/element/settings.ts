import { type PuzzleName, puzzleNames } from "../puzzles.ts";
import { type Language, languageOf, languages } from "../words/words.ts";
import { elementWords } from "./words.ts";

export const modes = ["play", "watch", "explore"] as const;
export type Mode = (typeof modes)[number];

/** The attributes that choose the case. */
export const caseNames = ["puzzle", "state", "input", "seed", "friends", "level"] as const;
export const settingNames = [
  ...caseNames,
  ...(["mode", "strategy", "numbers", "layer", "step"] as const),
  ...(["controls", "lang", "theme", "autoplay", "fit"] as const),
];
export type SettingName = (typeof settingNames)[number];

/** The element's attributes as text. They are also the parameters of the pages' URLs. */
export type Attributes = Partial<Record<SettingName, string>>;

/** The attributes, with those that any puzzle understands checked and filled in. */
export interface Settings extends Attributes {
  puzzle: PuzzleName;
  mode: Mode;
  controls: "full" | "none";
  lang: Language;
  theme: "auto" | "light" | "dark";
}

/** A fault whose message is already in the reader's language. */
export class Refusal extends Error {}

/** The allowed value that an attribute names, in any letter case. Without one, the first. */
export function oneOf<Value extends string>(
  name: SettingName,
  attributes: Attributes & { lang: Language },
  allowed: readonly Value[],
): Value {
  const given = attributes[name]?.trim() || allowed[0] || "";
  const value = allowed.find((each) => each === given.toLowerCase());
  if (value !== undefined) return value;
  const words = elementWords[attributes.lang];
  throw new Refusal(words("badValue", name, given.slice(0, 40), allowed.join(", ")));
}

/** `pageLanguage` counts where there is no `lang` attribute. */
export function checked(attributes: Attributes, pageLanguage: Language): Settings {
  const given = { ...attributes, lang: languageOf(attributes.lang ?? "") ?? pageLanguage };
  if (attributes.lang && !languageOf(attributes.lang)) {
    const words = elementWords[pageLanguage];
    throw new Refusal(
      words("badValue", "lang", attributes.lang.slice(0, 40), languages.join(", ")),
    );
  }
  return {
    ...given,
    puzzle: oneOf("puzzle", given, puzzleNames),
    mode: oneOf("mode", given, modes),
    controls: oneOf("controls", given, ["full", "none"]),
    theme: oneOf("theme", given, ["auto", "light", "dark"]),
  };
}

export function attributesFrom(read: (name: SettingName) => string | null): Attributes {
  const attributes: Attributes = {};
  for (const name of settingNames) {
    const value = read(name);
    if (value !== null) attributes[name] = value;
  }
  return attributes;
}
