// What a puzzle's folder gives the player, and what it gets in return.
import type { TemplateResult } from "lit/html.js";
import type { Board } from "../board/board.ts";
import type { Mode } from "../element/settings.ts";
import type { en } from "../words/en.ts";
import type { Language, Words } from "../words/words.ts";
import type { Session } from "./session.ts";
import type { AnyRound, Core, Entry, Note, Options } from "./wasm.ts";

export type Markup = TemplateResult | string | undefined | false | readonly Markup[];

/** A contestant's whole grid and how each start fared, which no share code is long enough for. */
export interface Evidence {
  numbers: Uint8Array;
  starts: Uint8Array;
}

/** One mode of one puzzle. It is made anew when the mode changes or another case is opened. */
export interface Scene extends Board {
  /** Takes what it needs from the round. Called after every change, before anything is shown. */
  refresh(): void;
  /** What to do next, or what just happened. It is read out to screen readers. */
  caption(): string;
  /** The controls beside the board. */
  panel(): Markup;
  /** What stays under the board of a bare figure. */
  legend?(): Markup;
}

/** What a scene works with. */
export interface Game<Round extends AnyRound, in Key extends string = string> {
  readonly session: Session<Round>;
  readonly t: Words<Key | keyof typeof en>;
  readonly evidence?: Evidence;
  /** Explore's layer. */
  layer: string;
  /** Whether the box with the contest input is unfolded. */
  inputShown: boolean;
  /** Whether this is a bare figure. */
  readonly bare: boolean;

  /** Plays the visitor's move. A refusal is shown, and gives nothing. */
  move(text: string): Entry | undefined;
  /** Replaces the caption until the next change. */
  say(text: string): void;
  /** Runs a change that the core may refuse, and shows the reason if it does. */
  attempt(change: () => Note | undefined): boolean;
  /** To call after changing the round: refreshes the scene and shows it. */
  changed(): void;
  /** Makes the scene anew, after a change that leaves nothing of its state true. */
  restart(): void;
  /** To call after changing only the scene's own state. */
  show(): void;
  /** Whether a scene is still the one on show. Work that waits must ask before it goes on. */
  shows(scene: Scene): boolean;
  open(mode: Mode): void;
  /** Runs or pauses Watch. */
  run(running: boolean): void;
  /** Opens a case in the contest's format, or shows what is wrong with it. */
  openInput(text: string): void;
  /** Deals a random case. */
  deal(level?: number): void;
}

export interface PuzzleDefinition<Round extends AnyRound, Key extends string> {
  /** The default export of the puzzle's Emscripten module. */
  instantiate(options: unknown): Promise<Core<Round>>;
  catalogues: Record<Language, () => Promise<{ default: Record<Key, string> }>>;
  css?: string;
  scenes: Record<Mode, (game: Game<Round, Key>) => Scene>;
  /** Explore's layers, the default first. Each has a name in the catalogue, `layer.<name>`. */
  layers: readonly string[];
  /** The levels to offer, easiest first. Their names are `levels`, and `level.<number>` for each. */
  levels: readonly number[];
  /** The level that a case is of, or 0 if it is of none. */
  levelOf(round: Round): number;
  /** Whether Play hides the case, so that the other modes spoil it. */
  secret?: boolean;
  /** How many frames Watch makes of one step, if not one. */
  phases?: number;
  /** Milliseconds that Watch gives a frame at normal speed. */
  pace: number;
  /** For a puzzle whose case includes its strategy. */
  scheme?: {
    of(round: Round): Omit<Options, "level">;
    /** Gives the case another scheme, and forgets the moves. */
    change(round: Round, options: Options): Note | undefined;
    /** The strategies that can be chosen for this case, in this mode. */
    choices(round: Round, mode: Mode): string[];
  };
}
