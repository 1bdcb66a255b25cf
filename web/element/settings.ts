import { type Language, languageOf, languages } from "../words/words.ts";
import { elementWords } from "./words.ts";

/** The attributes that choose the case. */
export const caseNames = ["puzzle", "src", "state", "input", "seed", "friends", "level"] as const;
/** With those, all that the core reads. They are what a link to a round holds. */
export const roundNames = [
  ...caseNames,
  ...([
    "mode",
    "strategy",
    "numbers",
    "layer",
    "step",
    "pov",
    "view",
    "highlight",
    "saved",
  ] as const),
];
export const settingNames = [
  ...roundNames,
  ...(["controls", "lang", "theme", "autoplay", "fit", "opening"] as const),
];
export type SettingName = (typeof settingNames)[number];

/** A flag counts by being there. Any other attribute that is blank counts as absent. */
export const isFlag = (name: SettingName): boolean => ["autoplay", "fit", "opening"].includes(name);

/** The element's attributes as text. They are also the parameters of the pages' URLs. */
export type Attributes = Partial<Record<SettingName, string>>;

/** The attributes, with those that the element itself needs checked and filled in. */
export interface Settings<Puzzle extends string = string> extends Attributes {
  puzzle: Puzzle;
  controls: "full" | "none";
  lang: Language;
  theme: "auto" | "light" | "dark";
}

/** A fault whose message is already in the reader's language. */
export class Refusal extends Error {
  override name = "Refusal";
}

export function badValue(
  name: string,
  given: Attributes,
  allowed: string,
  lang: Language,
): Refusal {
  const value = given[name as SettingName]?.slice(0, 40) ?? "";
  return new Refusal(elementWords[lang]("badValue", name, value, allowed));
}

/** `pageLanguage` counts where there is no `lang` attribute. */
export function checked<Puzzle extends string>(
  given: Attributes,
  pageLanguage: Language,
  puzzles: readonly Puzzle[],
): Settings<Puzzle> {
  const lang = given.lang ? languageOf(given.lang) : pageLanguage;
  if (!lang) throw badValue("lang", given, languages.join(", "), pageLanguage);
  /** The allowed value that an attribute names, in any letter case. Without one, the first. */
  const oneOf = <Value extends string>(name: SettingName, allowed: readonly Value[]): Value => {
    const named = given[name]?.trim().toLowerCase() ?? allowed[0];
    const value = allowed.find((each) => each === named);
    if (value === undefined) throw badValue(name, given, allowed.join(", "), lang);
    return value;
  };
  return {
    ...given,
    lang,
    puzzle: oneOf("puzzle", puzzles),
    controls: oneOf("controls", ["full", "none"]),
    theme: oneOf("theme", ["auto", "light", "dark"]),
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

/** What is in a URL's fragment comes first, and then its query. */
export const parametersOf = ({ search, hash }: Pick<URL, "search" | "hash">): URLSearchParams =>
  new URLSearchParams(`${hash.slice(1)}&${search.slice(1)}`);

/** This is part of the shell so that embed.html can start before the player has arrived. */
export function attributesInUrl(url: Pick<URL, "search" | "hash">): Attributes {
  const parameters = parametersOf(url);
  const attributes = attributesFrom((name) => parameters.get(name));
  // A share code starts with its puzzle's name, so a link may leave that out.
  const named = attributes.state?.match(/^([a-z]+)\./)?.[1];
  return named ? { puzzle: named, ...attributes } : attributes;
}

/** A fragment is never sent to a server, so the round goes there. */
export const fragmentOf = (attributes: Attributes): string => `#${new URLSearchParams(attributes)}`;
