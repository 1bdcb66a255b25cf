// A draft for each puzzle, in localStorage under "blindfold.draft.<puzzle>" as
// {"version":1,"source":"…","earlier":["…"]}.
import { isTemplate } from "./starters.ts";

export interface Draft {
  source: string;
  /** What a file, the template or a paste has replaced, the latest first. */
  earlier: string[];
}

const VERSION = 1;
const MOST_EARLIER = 10;

export const keyOf = (puzzle: string) => `blindfold.draft.${puzzle}`;
const isText = (value: unknown) => typeof value === "string";

function stored(puzzle: string): Record<string, unknown> {
  try {
    return JSON.parse(localStorage.getItem(keyOf(puzzle)) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** Nothing if there is none, or it cannot be read. */
export function loadDraft(puzzle: string): Draft | undefined {
  const { version, source, earlier } = stored(puzzle);
  if (version !== VERSION || !isText(source)) return undefined;
  return { source, earlier: Array.isArray(earlier) ? earlier.filter(isText) : [] };
}

/** False if storage is blocked or full, or holds a draft of a newer version, which is left alone. */
export function saveDraft(puzzle: string, draft: Draft): boolean {
  if (Number(stored(puzzle).version) > VERSION) return false;
  try {
    localStorage.setItem(keyOf(puzzle), JSON.stringify({ version: VERSION, ...draft }));
    return true;
  } catch {
    return false;
  }
}

/** The draft with another source. The old one is kept, unless it is a bare template. */
export function replaced(draft: Draft, source: string): Draft {
  const worthKeeping = (text: string) => text !== source && !isTemplate(text) && text.trim() !== "";
  const earlier = [...new Set([draft.source, ...draft.earlier])].filter(worthKeeping);
  return { source, earlier: earlier.slice(0, MOST_EARLIER) };
}
