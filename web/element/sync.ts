import type { Player } from "../player/player.ts";
import type { Attribute } from "../player/wasm.ts";
import type { Downloaded } from "../recording/download.ts";
import {
  type Attributes,
  badValue,
  caseNames,
  Refusal,
  roundNames,
  type SettingName,
  type Settings,
} from "./settings.ts";

/** Setting one of these to what it already is goes back to it, since the round may have moved on. */
const RENEWABLE: readonly SettingName[] = [
  "src",
  "state",
  "step",
  "strategy",
  "numbers",
  "view",
  "saved",
];

export const recordOf = (list: { name: string; value: string }[]): Attributes =>
  Object.fromEntries(list.map(({ name, value }) => [name, value]));

/** How a player stood, for the one that takes its place. */
export interface Kept {
  snapshot: Attributes;
  state: string;
  subject: Player["subject"];
}

export const keptOf = ({ session, subject }: Player): Kept => ({
  snapshot: recordOf(session.snapshot()),
  state: session.code(),
  subject,
});

/** Gives a player `given`, of which those that pass the test count as changed. */
function send(
  player: Player,
  recordings: AttributeSync["recordings"],
  given: Attributes,
  settings: Settings,
  changed: (name: SettingName) => boolean,
): void {
  const attributes: Attribute[] = roundNames.map((name) => ({
    name,
    value: given[name] ?? "",
    changed: changed(name),
  }));
  // Only what opens another case needs the text, which is long.
  if (given.src && (changed("src") || changed("puzzle")))
    attributes.push({
      name: "recording",
      value: recordings.get(given.src)?.text ?? "",
      changed: true,
    });
  const refusal = player.apply(attributes, {
    bare: settings.controls === "none",
    autoplay: "autoplay" in settings,
    fit: "fit" in settings,
    opening: "opening" in settings,
  });
  if (refusal?.allowed) throw badValue(refusal.attribute, given, refusal.allowed, settings.lang);
  if (refusal) throw new Refusal(`${refusal.attribute}: ${player.t.note(refusal.reason)}`);
}

/** Keeps an element's attributes and its player's session in step, both ways. */
export class AttributeSync {
  /** What the visitor can change too, as it now stands. */
  chosen: Attributes = {};
  /** Those of `RENEWABLE` that have been set since the player last heard. */
  readonly renewed = new Set<SettingName>();
  /** By their `src`. */
  readonly recordings = new Map<string | undefined, Downloaded>();
  readonly #element: HTMLElement;
  /** The attributes that the player last took, kept up with what the visitor has chosen since. */
  #applied: Attributes = {};
  #reflecting = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Says whether a change of an attribute is news to the player. */
  hear(name: SettingName, before: string | null, now: string | null): boolean {
    if (this.#reflecting) return false;
    if (now && RENEWABLE.includes(name)) this.renewed.add(name);
    else if (before === now) return false;
    else this.renewed.delete(name);
    return true;
  }

  /** Throws a `Refusal` if the player does not take them. A `fresh` one has had none yet. */
  apply(player: Player, settings: Settings, fresh = false): void {
    send(
      player,
      this.recordings,
      settings,
      settings,
      (name) => fresh || this.renewed.has(name) || settings[name] !== this.#applied[name],
    );
    this.#applied = settings;
    this.renewed.clear();
    this.reflect(player);
  }

  /** Brings a new player to where the last one stood, and then tells it what has changed since. */
  restore(player: Player, { snapshot, subject }: Kept, settings: Settings): void {
    send(player, this.recordings, snapshot, settings, () => true);
    player.subject = subject;
    this.apply(player, settings);
  }

  /** Keeps the attributes that the page has set true, so that a stale one undoes nothing later. */
  reflect(player: Player): void {
    const [applied, before] = [this.#applied, this.chosen];
    this.chosen = recordOf(player.session.chosen());
    this.#reflecting = true;
    for (const name of roundNames) {
      const value = this.chosen[name];
      const set = name === "mode" ? (applied.mode ?? "play") : applied[name];
      // One that chooses the case may be waiting for a `state` that overrules it to go.
      const waits = caseNames.some((each) => each === name) && value === (before[name] ?? value);
      if (!value || !set || set === value || waits) continue;
      applied[name] = value;
      this.#element.setAttribute(name, value);
    }
    this.#reflecting = false;
  }
}
