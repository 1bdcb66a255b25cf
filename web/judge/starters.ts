import { strToU8, zipSync } from "fflate";
import semia from "../../core/semia/kit/sol_template.cpp?raw";
import type { PuzzleName } from "../puzzles.ts";
import type { TabLanguage } from "./languages.ts";

const templates = import.meta.glob<string>("./templates/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Semia has none in Python. */
export function templateOf(puzzle: PuzzleName, language: TabLanguage): string {
  return templates[`./templates/${puzzle}.${language === "python" ? "py" : "cpp"}`] ?? semia;
}

export const isTemplate = (source: string): boolean =>
  source === semia || Object.values(templates).includes(source);

const kit = import.meta.glob<string>("../../core/semia/kit/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The files that `blindfold kit` writes. */
export function zipKit(): Uint8Array<ArrayBuffer> {
  const files = Object.entries(kit).map(([path, text]) => [path.split("/").at(-1), strToU8(text)]);
  return zipSync({ "semia-kit": Object.fromEntries(files) }) as Uint8Array<ArrayBuffer>;
}
