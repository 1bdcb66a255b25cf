import type { Game } from "./contract.ts";

/** Watch's clock. It has no timer while it is not running. */
export class Playback {
  /** A multiple of the puzzle's pace. */
  speed = 1;
  running = false;
  /** Whether `autoplay` may still start it. */
  armed = true;
  readonly #game: Game;
  readonly #pace: number;
  #timer?: ReturnType<typeof setTimeout>;
  #startedItself = false;

  constructor(game: Game, pace: number) {
    this.#game = game;
    this.#pace = pace;
  }

  /** At the end, it starts over. */
  start(): void {
    this.stop();
    this.running = true;
    this.#wind(0.3);
    const { state, session } = this.#game;
    this.#game.act(() => state.step === state.lastStep && session.seek(0));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.running = this.armed = this.#startedItself = false;
  }

  /** What starts on coming into view also waits while it is out of view. */
  follow(visible: boolean, autoplay: boolean): void {
    if (visible && autoplay && this.armed) {
      this.start();
      this.#startedItself = true;
    } else if (this.running && this.#startedItself) {
      if (!visible) clearTimeout(this.#timer);
      else this.#wind(1);
    }
  }

  #wind(beats: number): void {
    clearTimeout(this.#timer);
    const tick = () => {
      const { state, session } = this.#game;
      this.running = state.step + 1 < state.lastStep;
      if (this.running) this.#wind(1);
      this.#game.act(() => session.seek(state.step + 1));
    };
    this.#timer = setTimeout(tick, (beats * this.#pace) / this.speed);
  }
}
