import type { Session } from "./session.ts";
import type { AnyRound } from "./wasm.ts";

/** Watch's clock. It has no timer while it is not running. */
export class Playback {
  /** A multiple of the puzzle's pace. */
  speed = 1;
  running = false;
  /** Whether `autoplay` may still start it. */
  armed = true;
  readonly #session: Session<AnyRound>;
  readonly #pace: number;
  readonly #moved: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #startedItself = false;

  constructor(session: Session<AnyRound>, pace: number, moved: () => void) {
    this.#session = session;
    this.#pace = pace;
    this.#moved = moved;
  }

  /** At the end, it starts over. */
  start(): void {
    this.stop();
    this.running = true;
    this.#wind(0.3);
    if (this.#session.frame < this.#session.lastFrame) return;
    this.#session.seek(0);
    this.#moved();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.running = this.armed = this.#startedItself = false;
  }

  /** What starts on coming into view also waits while it is out of view. Says if it has started. */
  follow(visible: boolean, autoplay: boolean): boolean {
    const starts = visible && autoplay && this.armed;
    if (starts) {
      this.start();
      this.#startedItself = true;
    } else if (this.running && this.#startedItself) {
      if (!visible) clearTimeout(this.#timer);
      else this.#wind(1);
    }
    return starts;
  }

  #wind(beats: number): void {
    clearTimeout(this.#timer);
    const tick = () => {
      this.#session.seek(this.#session.frame + 1);
      this.running = this.#session.frame < this.#session.lastFrame;
      if (this.running) this.#wind(1);
      this.#moved();
    };
    this.#timer = setTimeout(tick, (beats * this.#pace) / this.speed);
  }
}
