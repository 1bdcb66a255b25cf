// Brings a session in line with the element's attributes.
import { caseNames, oneOf, Refusal, type SettingName, type Settings } from "../element/settings.ts";
import type { Words } from "../words/words.ts";
import type { PuzzleDefinition } from "./contract.ts";
import type { Session } from "./session.ts";
import type { AnyRound, Core, Note, Options } from "./wasm.ts";

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** No puzzle allows this count, so the core refuses it and names the range that it does allow. */
const NO_COUNT = -1;

function count(text: string | undefined): number {
  if (!text?.trim()) return 0;
  return /^\s*[1-9]\d{0,5}\s*$/.test(text) ? Number(text) : NO_COUNT;
}

export function settle<Round extends AnyRound>(
  session: Session<Round>,
  settings: Settings,
  changed: ReadonlySet<SettingName>,
  { core, puzzle, t }: { core: Core<Round>; puzzle: PuzzleDefinition<Round, string>; t: Words },
): void {
  const strategy = settings.strategy ? oneOf("strategy", settings, core.strategies()) : "";
  const level = settings.level === "first" ? String(puzzle.levels[0]) : settings.level;
  // Level 0 is the default, as no level is.
  const counts = [settings.friends || (level === "0" ? "" : level), settings.numbers];
  const options: Options = { strategy, level: count(counts[0]), numbers: count(counts[1]) };
  const check = (note: Note | undefined, name = "") => {
    if (!note) return;
    const junk = counts.find((text) => count(text) === NO_COUNT)?.slice(0, 40);
    const numbers = note.numbers.map((value) => (value === NO_COUNT && junk ? `“${junk}”` : value));
    throw new Refusal(`${name}${t.note({ ...note, numbers })}`);
  };
  const reopen = caseNames.some((name) => changed.has(name));

  if (reopen) {
    const { state, input, seed } = settings;
    const name = state ? "state: " : input?.trim() ? "input: " : "";
    const opener = (round: Round) => {
      if (state) return round.openCode(state);
      if (input?.trim()) return round.openInput(input, options);
      return round.openSeed(seed?.trim() || String(randomSeed()), options);
    };
    check(session.open(opener, settings.mode, strategy), name);
  } else if (changed.has("mode") && settings.mode !== session.mode) {
    session.enter(settings.mode);
  }

  const asked = changed.has("strategy") || changed.has("numbers");
  if (reopen ? strategy || options.numbers : asked) {
    const wanted = strategy || (changed.has("strategy") ? "" : session.strategy);
    const choice = oneOf("strategy", { ...settings, strategy: wanted }, session.strategies);
    const numbers = puzzle.scheme?.of(session.round).numbers ?? 0;
    const same =
      choice === session.strategy && (options.numbers || (reopen ? numbers : 0)) === numbers;
    if (!same) check(session.choose(choice, options.numbers));
  }

  if (session.mode !== "watch") return;
  const step = settings.step?.trim();
  if (reopen && settings.state && !(step && strategy)) session.resume();
  if (step && (reopen || changed.has("step"))) session.seek(Number(step));
}
