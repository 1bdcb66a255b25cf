export const languages = ["en", "ko"] as const;
export type Language = (typeof languages)[number];

/** What the core has to say, in no language yet. See core/common/note.hpp. */
export interface Note {
  code: string;
  numbers: readonly (number | string)[];
  subject: string;
  text: string;
}

/** A catalogue in another language. The type checker proves that it has every key of `English`. */
export type Translation<English> = Record<keyof English, string>;

export interface Words<Key extends string = string> {
  /** The sentence for a key, with its {0}, {1}… filled in. */
  (key: Key, ...values: (number | string)[]): string;
  note(note: Note): string;
}

/** Not `toLocaleString`, whose first call holds the page for 35 ms while it loads its tables. */
export const grouped = (value: number | string): string =>
  Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ",") : String(value);

export const superscript = (value: number | string): string =>
  String(value).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

export function wordsFrom<Key extends string>(catalogue: Record<Key, string>): Words<Key> {
  const lookUp = (key: string) => catalogue[key as Key] ?? key;
  const note = ({ code, numbers, subject, text }: Note) =>
    lookUp(code).replace(/\(\{(\d)\}, \{(\d)\}\)|\{(\w+)\}/g, (_, x, y, name?: string) => {
      // A point's numbers go ungrouped, since a comma already parts them.
      if (!name) return `(${numbers[x]}, ${numbers[y]})`;
      if (name === "text") return text;
      if (name === "subject") return lookUp(subject);
      return grouped(numbers[Number(name)] ?? "");
    });
  const say = (code: Key, ...numbers: (number | string)[]) =>
    note({ code, numbers, subject: "", text: "" });
  return Object.assign(say, { note });
}

/** The language of a tag such as "ko-KR", if we speak it. */
export const languageOf = (tag: string): Language | undefined =>
  languages.find((language) => language === tag.toLowerCase().split("-")[0]);

export const browserLanguage = (): Language => languageOf(navigator.language) ?? "en";
