// A page's URL holds the element's attributes, in its query or its fragment.
import { type Attributes, attributesFrom } from "../element/settings.ts";
import { type Language, languageOf } from "../words/words.ts";

export function attributesInUrl({ search, hash }: Pick<URL, "search" | "hash">): Attributes {
  const [query, fragment] = [new URLSearchParams(search), new URLSearchParams(hash.slice(1))];
  const attributes = attributesFrom((name) => fragment.get(name) ?? query.get(name));
  // A share code starts with its puzzle's name, so a link may leave that out.
  const named = attributes.state?.match(/^([a-z]+)\./)?.[1];
  return named ? { puzzle: named, ...attributes } : attributes;
}

/** A fragment is never sent to a server, so the round goes there. */
export const fragmentOf = (attributes: Attributes): string => `#${new URLSearchParams(attributes)}`;

export const browserLanguage = (): Language => languageOf(navigator.language) ?? "en";
