import type { Mode } from "../element/settings.ts";
import type { PuzzleDefinition } from "./contract.ts";
import type { AnyRound, Core, Entry, Note, Options } from "./wasm.ts";

/** More steps than any round has. */
export const END = 2 ** 30;

const movesOf = (steps: Entry[]) => steps.map((step) => step.move).filter(Boolean);

/**
 * One case in three modes, with no DOM. The visitor's moves live in one round, and Watch and Explore
 * work on a copy, so that looking at the solver costs nobody their round.
 */
export class Session<Round extends AnyRound> {
  mode: Mode = "play";
  /** Whether Watch shows the moves that were played or linked, in place of the strategy's. */
  recorded = false;
  /** Whether the case has been seen in Watch or Explore. */
  seen = false;
  /** The steps of `round`, whether the cursor has reached them or not. */
  steps: Entry[] = [];
  /** Where Watch stands. A step takes `phases` frames. */
  frame = 0;
  readonly phases: number;
  readonly #core: Core<Round>;
  #played: Round;
  readonly #copy: Round;
  readonly #strategies: string[];
  readonly #scheme: PuzzleDefinition<Round, string>["scheme"];
  #strategy: string;
  /** How the copy's case differs from the visitor's round, which has yet to follow. */
  #edited?: "scheme" | "board";

  constructor(
    core: Core<Round>,
    puzzle: Pick<PuzzleDefinition<Round, string>, "phases" | "scheme">,
  ) {
    this.#core = core;
    this.#played = new core.Round();
    this.#copy = new core.Round();
    this.#strategies = core.strategies();
    this.#strategy = this.#strategies[0] ?? "";
    this.#scheme = puzzle.scheme;
    this.phases = puzzle.phases ?? 1;
  }

  /** The round that the present mode shows. */
  get round(): Round {
    return this.mode === "play" ? this.#played : this.#copy;
  }

  /** Empty for a contestant's Semia grid. */
  get strategy(): string {
    return this.#scheme?.of(this.round).strategy ?? this.#strategy;
  }

  get strategies(): string[] {
    return this.#scheme?.choices(this.round, this.mode) ?? this.#strategies;
  }

  /** The step that the cursor has just passed. */
  get step(): Entry | undefined {
    return this.steps[this.round.cursor() - 1];
  }

  /** Which of its frames that step is on, from 0. */
  get phase(): number {
    return (this.frame + this.phases - 1) % this.phases;
  }

  get lastFrame(): number {
    return this.steps.length * this.phases;
  }

  /** Whether there are played or linked moves for Watch to show. */
  get hasRecord(): boolean {
    return !this.#edited && this.#played.steps().length > 0;
  }

  /** The share code that brings all of this back. The solver's moves need no storing. */
  get code(): string {
    return this.#edited ? this.#copy.code(0) : this.#played.code(END);
  }

  /** Lends out an empty round, on which to find out what the core would say. `adopt` keeps it. */
  trying<Result>(attempt: (round: Round) => Result): Result {
    const round = new this.#core.Round();
    try {
      return attempt(round);
    } finally {
      if (round !== this.#played) round.delete();
    }
  }

  /** Makes the round that `trying` lent the visitor's. Scenes of the old one must not be used again. */
  adopt(round: Round, mode: Mode, strategy: string): void {
    this.#played.delete();
    this.#played = round;
    this.#strategy = strategy || this.#strategy;
    this.#edited = undefined;
    this.seen = false;
    this.enter(mode);
  }

  enter(mode: Mode): void {
    if (mode === "play") this.#keepEdits();
    else this.#copy.openCaseOf(this.#edited ? this.#copy : this.#played);
    this.mode = mode;
    this.seen ||= mode !== "play";
    const strategy = this.strategy;
    // A contestant's grid has no strategy, and can be replayed but not explored.
    const suits = strategy ? this.strategies.includes(strategy) : mode !== "explore";
    if (!suits) this.choose(this.strategies[0] ?? "");
    else this.#start(!strategy);
  }

  /** Changes the strategy, or how many numbers it may use, and keeps the board. */
  choose(strategy: string, numbers = 0): Note | undefined {
    const options: Options = { strategy, numbers, level: 0 };
    const refusal = this.#scheme?.change(this.round, options);
    if (refusal) return refusal;
    this.#strategy = strategy;
    // Going back to the scheme that the visitor played under brings their moves back.
    if (this.#scheme && this.mode !== "play" && this.#edited !== "board") {
      this.#edited = this.#copy.code(0) === this.#played.code(0) ? undefined : "scheme";
    }
    this.#start(false);
    return undefined;
  }

  /** Makes Watch show the played or linked moves. */
  replay(): void {
    this.#start(true);
  }

  /**
   * Puts Watch where the linked moves end. If the strategy would have made those moves, it goes on
   * from there.
   */
  resume(): void {
    const linked = movesOf(this.#played.steps());
    const own = movesOf(this.steps);
    if (linked.some((move, index) => move !== own[index])) this.replay();
    this.seekMoves(linked.length);
  }

  /** To call after Explore has changed the case of `round`. */
  edited(): void {
    this.#edited = "board";
  }

  play(move: string): Note | undefined {
    const refusal = this.#played.play(move);
    this.steps = this.#played.steps();
    return refusal;
  }

  undo(): void {
    this.#played.truncate(this.steps.length - 1);
    this.steps = this.#played.steps();
  }

  seek(frame: number): void {
    this.frame = Math.max(0, Math.min(Math.trunc(frame) || 0, this.lastFrame));
    this.round.seek(Math.ceil(this.frame / this.phases));
  }

  /** Goes to just after that many moves, whatever remarks lie between them. */
  seekMoves(moves: number): void {
    let left = moves;
    const steps =
      moves > 0 ? this.steps.findIndex((step) => step.move && --left <= 0) + 1 || END : 0;
    this.seek(steps * this.phases);
  }

  dispose(): void {
    this.#played.delete();
    this.#copy.delete();
  }

  /** Comparing strategies neither costs the visitor a round nor refunds its moves. */
  #keepEdits(): void {
    const follows = this.#edited === "board" || (this.#edited && !this.#played.cursor());
    if (follows) this.#played.openCaseOf(this.#copy);
    this.#edited = undefined;
  }

  #start(recorded: boolean): void {
    this.recorded = this.mode === "watch" && recorded;
    if (this.recorded) this.#copy.openCode(this.code);
    else if (this.mode === "watch") this.#copy.solve(this.strategy);
    this.steps = this.round.steps();
    this.seek(this.mode === "play" ? END : 0);
  }
}
