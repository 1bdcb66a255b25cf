import type { Game } from "../player/contract.ts";

export interface Recorded {
  text: string;
  /** The same, as the value of `src`. */
  src: string;
}

/** Somebody's solution, which the page can run. */
export interface Program {
  /**
   * Records it on a case in the contest's format, and may `bring` fuller and fuller recordings. It
   * ends early once `hurry` aborts.
   */
  record(input: string, bring: (recorded: Recorded) => void, hurry: AbortSignal): Promise<void>;
}

/** Keeps a session supplied with recordings of whatever case it shows, the latest first. */
export class Runner {
  readonly #game: Game;
  /** The input that is being run, or that the last run failed to record. */
  #asked = "";
  #run?: AbortController;
  #stopped = false;

  constructor(
    game: Game,
    readonly program: Program,
  ) {
    this.#game = game;
    game.session.offerProgram();
  }

  get running(): boolean {
    return this.#run !== undefined;
  }

  /** Called after every change. */
  follow(): void {
    const input = this.#game.session.wantedInput();
    if (!input || input === this.#asked) return;
    if (this.#run) this.#run.abort();
    else void this.#record(input);
  }

  stop(): void {
    this.#stopped = true;
    this.#run?.abort();
  }

  async #record(input: string): Promise<void> {
    const { session } = this.#game;
    const run = new AbortController();
    let brought = false;
    const bring = ({ text, src }: Recorded) => {
      brought = !this.#stopped && this.#game.act(() => session.takeRecording(text, src));
    };
    this.#asked = input;
    this.#run = run;
    await this.program.record(input, bring, run.signal);
    this.#run = undefined;
    if (this.#stopped) return;
    const wanted = session.wantedInput();
    if (wanted !== input) this.#asked = "";
    // What it was cut short for is no longer wanted.
    if (run.signal.aborted && !wanted) void this.#record(input);
    this.#game.act(() => brought || session.forgetRecording());
  }
}
