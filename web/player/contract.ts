// What a puzzle's folder gives the player, and what it gets in return.
import type { Board } from "../board/board.ts";
import type { Shot } from "../board/camera.ts";
import type { recordingEn } from "../recording/en.ts";
import type { Markup } from "../ui/controls.ts";
import type { en } from "../words/en.ts";
import type { Language, Words } from "../words/words.ts";
import type { Sign } from "./legend.ts";
import type { AnyCore, Note, SessionOf, State } from "./wasm.ts";

/** One mode of one puzzle. It is made anew when `State.scene` changes, and in Play on the verdict. */
export interface Scene extends Board {
  /** Takes its views from the session. Called after every change, before anything is shown. */
  refresh?(): void;
  /** What to do next, or what just happened. It is read out to screen readers. */
  caption(): string;
  /** What to say of the verdict, if it has more to say than the grader. */
  verdict?(): string;
  /** The controls beside the board. */
  panel(): Markup;
  /** What stays under the board of a bare figure. */
  legend?(): Markup;
  /** What a picture of the board needs beside it. */
  signs?(): Sign[];
  /** What Play says of the strategy's code, unless the page has something of its own. */
  codebook?(): string;
  /** Where a step or a move takes the visitor's own camera. Nothing hands it back to the scene. */
  follow?(view: Shot): Shot | undefined;
}

/** Calls the session, or sets what a scene keeps for itself. It may give the core's refusal. */
export type Action = () => unknown;

/** What a scene works with. */
export interface Game<Core extends AnyCore = AnyCore, in Key extends string = never> {
  readonly core: Core;
  readonly session: SessionOf<Core>;
  readonly state: State;
  readonly t: Words<Key | keyof typeof en | keyof typeof recordingEn>;
  /** Whether this is a bare figure. */
  readonly bare: boolean;
  /** Where the camera is, or is going. */
  readonly shot: Shot;

  /** Runs an action, and shows what came of it. Says whether the core took it. */
  act(action?: Action): boolean;
  /** Plays the visitor's move. */
  move(text: string): void;
  /** Moves the camera. Without a shot, the scene frames itself again. */
  look(shot?: Shot): void;
  /** Replaces the caption until the next change. */
  say(text: string): void;
  /** Runs Watch, opening it if need be, or pauses it. */
  run(running: boolean): void;
  /** Leaves the opening for the round. */
  endOpening(): void;
  /** Whether a scene is still the one on show. Work that waits must ask before it goes on. */
  shows(scene: Scene): boolean;
}

export const isNote = (value: unknown): value is Note =>
  typeof value === "object" && value !== null && "code" in value;

export type MakeScene<Core extends AnyCore = AnyCore, Key extends string = never> = (
  game: Game<Core, Key>,
) => Scene;

export interface PuzzleDefinition<Core extends AnyCore, Key extends string> {
  /** The default export of the puzzle's Emscripten module. */
  instantiate(options: unknown): Promise<Core>;
  /** They have the rules as `help`, each layer as `layer.<name>`, `levels`, and each rung's name. */
  catalogues: Record<Language, () => Promise<{ default: Record<Key, string> }>>;
  css: string;
  play: MakeScene<Core, Key>;
  /** These are downloaded when they are first wanted. The opening tells a newcomer the story. */
  opening?(): Promise<{ default: MakeScene<Core, Key> }>;
  watch(): Promise<{ default: MakeScene<Core, Key> }>;
  explore(): Promise<{ default: MakeScene<Core, Key> }>;
  /** Milliseconds that Watch gives a step at normal speed. */
  pace: number;
}
