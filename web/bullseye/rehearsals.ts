import type { Rehearsal } from "#wasm/bullseye.js";
import { type Bullseye, type Dart, dartsFrom } from "./game.ts";

/** Short enough to leave a frame the time to draw. */
const SLICE_MS = 4;

/** A strategy's whole search on one board. */
export interface Search {
  name: string;
  darts: Dart[];
  bits: Float64Array;
  contours: Float64Array[];
}

/**
 * Every strategy's search on the board on show, and last the visitor's own or their program's. A search can
 * take longer than a frame, so the work is done in slices, and the last results stand until the next
 * are complete.
 */
export class Rehearsals {
  searches: Search[] = [];
  readonly #game: Bullseye;
  readonly #wanted: () => boolean;
  #running: { name: string; rehearsal: Rehearsal }[] = [];
  /** The board has moved since the running searches began. */
  #stale = false;

  /** The work is dropped once `wanted` gives false. */
  constructor(game: Bullseye, wanted: () => boolean) {
    this.#game = game;
    this.#wanted = wanted;
  }

  /** Searches that are under way finish first, or a long drag would never show a result. */
  start(firstSliceMs = SLICE_MS): void {
    this.#stale = this.#running.length > 0;
    if (this.#stale) return;
    const {
      session,
      state: { strategies, strategy, mode, mine },
    } = this.#game;
    this.#running = strategies.map((name) => ({ name, rehearsal: session.rehearse(name) }));
    if (mode === "play" || (mode === "explore" && mine === "recorded"))
      this.#running.push({
        name: mode === "play" ? "" : strategy,
        rehearsal: session.rehearseOwn(),
      });
    if (firstSliceMs > 0) this.#work(firstSliceMs);
    else setTimeout(() => this.#resume());
  }

  /** Has the searches of the board on show at once, however long that takes. */
  complete(): void {
    if (this.#running.length === 0) return;
    this.#drop();
    this.start(Infinity);
    this.#game.act();
  }

  /** Gives true if the searches are complete. */
  #work(milliseconds: number): boolean {
    const until = performance.now() + milliseconds;
    for (const { rehearsal } of this.#running) {
      while (rehearsal.advance()) {
        if (performance.now() < until) continue;
        setTimeout(() => this.#resume());
        return false;
      }
    }
    this.searches = this.#running.map(({ name, rehearsal }) => ({
      name,
      darts: dartsFrom(this.#game, rehearsal.darts()),
      bits: rehearsal.bits(),
      contours: rehearsal.contours(),
    }));
    this.#drop();
    return true;
  }

  #resume(): void {
    if (this.#running.length === 0) return;
    if (!this.#wanted()) this.#drop();
    else if (this.#work(SLICE_MS)) {
      if (this.#stale) this.start(0);
      this.#game.act();
    }
  }

  #drop(): void {
    for (const { rehearsal } of this.#running.splice(0)) rehearsal.delete();
  }
}
