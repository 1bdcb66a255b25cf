// Brings a session in line with the element's attributes.
import { caseNames, oneOf, Refusal, type SettingName, type Settings } from "../element/settings.ts";
import type { Parts } from "./player.ts";
import { END, type Session } from "./session.ts";
import type { AnyRound, Note, Options } from "./wasm.ts";

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** No puzzle allows this count, so the core refuses it and names the range that it does allow. */
const NO_COUNT = -1;

function count(text: string | undefined): number {
  if (!text) return 0;
  return /^\s*[1-9]\d{0,5}\s*$/.test(text) ? Number(text) : NO_COUNT;
}

/** What the attributes ask of a session. */
interface Plan {
  /** Whether the spare round is to replace the present one. */
  reopen: boolean;
  mode: Settings["mode"];
  /** Empty to keep the present one. */
  strategy: string;
  /** The count of numbers, if the present case is to get another scheme. */
  numbers?: number;
}

/** Tries everything on a spare round, and throws a `Refusal` for what cannot be had. */
function plan(
  session: Session<AnyRound>,
  trial: AnyRound,
  settings: Settings,
  changed: ReadonlySet<SettingName>,
  { core, puzzle: { scheme, levels }, t }: Parts,
): Plan {
  const { state, input, seed } = settings;
  const named = settings.strategy ? oneOf("strategy", settings, core.strategies()) : "";
  // Level 0 is the default, as no level is.
  const level = settings.level?.replace(/^first$/, String(levels[0])).replace(/^0$/, "");
  const counts = scheme ? [settings.friends ?? level, settings.numbers] : [level];
  const options: Options = { strategy: named, level: count(counts[0]), numbers: count(counts[1]) };
  const check = (note: Note | undefined, name = "") => {
    if (!note) return;
    const junk = counts.find((text) => count(text) === NO_COUNT)?.slice(0, 40);
    const numbers = note.numbers.map((value) => (value === NO_COUNT && junk ? `“${junk}”` : value));
    throw new Refusal(`${name}${t.note({ ...note, numbers })}`);
  };

  // An attribute that an earlier one overrules does not choose the case.
  const overruled = (name: SettingName) => (state ? name !== "state" : input && name === "seed");
  const reopen = caseNames.some(
    (name) => changed.has(name) && (name === "puzzle" || !overruled(name)),
  );
  if (!reopen) {
    if (scheme) trial.openCode(session.code);
  } else if (state) check(trial.openCode(state), "state: ");
  else if (input) check(trial.openInput(input, options), "input: ");
  else check(trial.openSeed(seed?.trim() ?? String(randomSeed()), options));

  // A share code has its own scheme, which gives way only to attributes set with it or after it.
  const asked = (name: SettingName) => changed.has(name) && (!reopen || name in settings);
  const fallback = changed.has("strategy") ? core.strategies()[0] : "";
  const result: Plan = { reopen, mode: settings.mode, strategy: named || fallback || "" };
  if (scheme) {
    const own = scheme.of(trial);
    const [before, linked] = [trial.code(0), trial.code(END)];
    if (!asked("strategy")) result.strategy = own.strategy;
    const renumbered = result.strategy !== own.strategy || asked("numbers");
    if (renumbered) check(scheme.change(trial, { ...options, strategy: result.strategy }));
    if (trial.code(0) !== before) result.numbers = options.numbers;
    // Asking for the scheme that it already has costs a round none of its moves.
    else if (reopen && renumbered) trial.openCode(linked);
    const allowed = scheme.choices(trial, settings.mode);
    const suits = !result.strategy || allowed.includes(result.strategy);
    if (!suits && named === result.strategy) oneOf("strategy", settings, allowed);
    // A linked round that cannot be played by hand can still be watched.
    if (!suits && reopen) result.mode = "watch";
  }
  return result;
}

/** Says whether the scene must be made anew. A `Refusal` leaves the session as it was. */
export function settle(
  session: Session<AnyRound>,
  settings: Settings,
  changed: ReadonlySet<SettingName>,
  parts: Parts,
): boolean {
  const { reopen, mode, strategy, numbers } = session.trying((trial) => {
    const planned = plan(session, trial, settings, changed, parts);
    if (planned.reopen) session.adopt(trial, planned.mode, planned.strategy);
    return planned;
  });
  const entering = mode !== session.mode;
  const another = !parts.puzzle.scheme && changed.has("strategy") && strategy !== session.strategy;
  const choosing = !reopen && (another || numbers !== undefined);
  if (entering) session.enter(mode);
  if (choosing) session.choose(strategy, numbers);

  const { step } = settings;
  if (mode === "watch" && reopen && !(step && settings.strategy)) session.resume();
  if (mode === "watch" && step && (reopen || entering || changed.has("step")))
    session.seek(Number(step));
  return reopen || entering || choosing;
}
