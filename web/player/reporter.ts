import type { MoveDetail } from "../element/events.ts";
import type { SettingName } from "../element/settings.ts";
import type { Player, Surface } from "./player.ts";

/** Tells the page what happens in a player, by events and by attributes. */
export class Reporter {
  readonly #player: Player;
  readonly #surface: Surface;
  /** Whether the verdict on show has been announced. */
  #ended = false;

  constructor(player: Player, surface: Surface) {
    this.#player = player;
    this.#surface = surface;
  }

  /** A round that arrives finished is not news. */
  begin(): void {
    this.#ended = true;
  }

  announce(move?: MoveDetail): void {
    const { session, parts, settings, t } = this.#player;
    const { mode, round, phase, phases, steps } = session;
    const ending = mode === "play" || phase === phases - 1 ? round.ending() : undefined;
    const fresh = ending && !this.#ended && mode !== "explore";
    // Looking back over a played round does not win or lose it again.
    if (mode !== "play" || round.cursor() === steps.length) this.#ended = !!ending;
    const { emit } = this.#surface;
    const level = parts.puzzle.levelOf(round);
    if (move) emit("roundmove", move);
    emit("roundchange", { puzzle: settings.puzzle, level });
    if (fresh) emit("verdict", { verdict: ending.verdict, message: t.note(ending.reason), mode });
  }

  /** Keeps the attributes that the page has set true, so that a stale one undoes nothing later. */
  reflect(...names: SettingName[]): void {
    const { settings } = this.#player;
    const chosen = this.#player.chosen();
    for (const name of names) {
      const value = chosen[name];
      if (!value || !(name in settings) || settings[name] === value) continue;
      Object.assign(settings, { [name]: value });
      this.#surface.reflect(name, value);
    }
  }
}
