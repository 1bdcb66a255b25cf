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

/** A flag counts by being there. Any other attribute that is blank counts as absent. */
export const isFlag = (name: SettingName): boolean => name === "autoplay" || name === "fit";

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
export class Refusal extends Error {
  override name = "Refusal";
}

/** The allowed value that an attribute names, in any letter case. Without one, the first. */
export function oneOf<Value extends string>(
  name: SettingName,
  attributes: Attributes & { lang: Language },
  allowed: readonly Value[],
): Value {
  const given = attributes[name]?.trim() || allowed[0] || "";
  const value = allowed.find((each) => each === given.toLowerCase());
  if (value !== undefined) return value;
  throw badValue(name, attributes, allowed.join(", "));
}

function badValue(name: SettingName, given: Attributes, allowed: string, lang = given.lang) {
  const words = elementWords[lang as Language];
  return new Refusal(words("badValue", name, given[name]?.slice(0, 40) ?? "", allowed));
}

/** `pageLanguage` counts where there is no `lang` attribute. */
export function checked(attributes: Attributes, pageLanguage: Language): Settings {
  const lang = attributes.lang ? languageOf(attributes.lang) : pageLanguage;
  if (!lang) throw badValue("lang", attributes, languages.join(", "), pageLanguage);
  const given = { ...attributes, lang };
  if (!/^\s*\d*\s*$/.test(given.step ?? "")) throw badValue("step", given, "0, 1, 2…");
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
    if (value !== null && (isFlag(name) || value.trim())) attributes[name] = value;
  }
  return attributes;
}

/**
 * A page's URL holds the attributes in its query or its fragment. This is part of the shell so that
 * embed.html can start before the player has arrived.
 */
export function attributesInUrl({ search, hash }: Pick<URL, "search" | "hash">): Attributes {
  const [query, fragment] = [new URLSearchParams(search), new URLSearchParams(hash.slice(1))];
  const attributes = attributesFrom((name) => fragment.get(name) ?? query.get(name));
  // A share code starts with its puzzle's name, so a link may leave that out.
  const named = attributes.state?.match(/^([a-z]+)\./)?.[1];
  return named ? { puzzle: named, ...attributes } : attributes;
}

/** A fragment is never sent to a server, so the round goes there. */
export const fragmentOf = (attributes: Attributes): string => `#${new URLSearchParams(attributes)}`;
