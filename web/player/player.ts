import { render } from "lit/html.js";
import type { Shot } from "../board/camera.ts";
import { Stage } from "../board/stage.ts";
import type { Program, Runner } from "../recording/runner.ts";
import controlsCss from "../ui/controls.css?inline";
import { button } from "../ui/controls.ts";
import { adopt } from "../ui/styles.ts";
import type { Language, Words } from "../words/words.ts";
import { type Action, type Game, isNote, type MakeScene, type Scene } from "./contract.ts";
import { Fit } from "./fit.ts";
import { keepingFocus } from "./focus.ts";
import layoutCss from "./layout.css?inline";
import { layout, type Question } from "./layout.ts";
import { Playback } from "./playback.ts";
import { guardPresses } from "./presses.ts";
import {
  type AnyCore,
  type AnySession,
  type Attribute,
  type Mode,
  openSession,
  type Refusal,
  randomSeed,
  type State,
} from "./wasm.ts";

/** What the element gives a player. */
export interface Host {
  /** What `fit` scales. It holds the frame. */
  box: HTMLElement;
  frame: HTMLElement;
  /** The puzzle's name. */
  puzzle: string;
  emit(type: string, detail?: unknown): void;
  /** Downloads the scene of a mode. */
  load(mode: Mode | "opening"): Promise<{ parts: Parts }>;
  endOpening(): void;
  /** An action has changed the session, and no event has told of it yet. */
  acted(): void;
}

/** All that a puzzle has downloaded. */
export interface Parts {
  core: AnyCore;
  t: Words;
  lang: Language;
  css: string;
  pace: number;
  scenes: Partial<Record<Mode | "opening", MakeScene>>;
  hasOpening: boolean;
  /** Absent from a lean build. */
  Runner?: typeof Runner;
}

/** The attributes that are the page's business, and none of the session's. */
export interface Presentation {
  bare: boolean;
  autoplay: boolean;
  fit: boolean;
  opening: boolean;
}

/** The attributes that choose what a page's own words are about. */
const SUBJECT = /^(puzzle|src|state|input|seed|friends|level|strategy|numbers)$/;

/** One live puzzle. It renders its session's state, and turns what the visitor does into actions. */
export class Player implements Game {
  readonly session: AnySession;
  readonly stage: Stage;
  readonly playback: Playback;
  state: State;
  scene: Scene;
  /** Settles once the scene of the present mode has been downloaded. */
  loading?: Promise<void>;
  /** What the page chose, and so what its own words are about. */
  subject = { strategy: "", input: "" };
  /** Whether the page's own codebook, and its own captions, are about what is on show. */
  authored = { codebook: true, captions: true };
  /** What stands in for the scene's caption. */
  remark = "";
  warning = "";
  question?: Question;
  /** Whether the page has put something of its own in place of the puzzle. */
  covered = false;
  bare = false;
  helpShown = false;
  /** What the scene on show was made for. */
  #shown = "";
  #opening = false;
  readonly #root = document.createElement("div");
  readonly #fit: Fit;
  #runner?: Runner;
  /** The subject that `authored` was worked out for. */
  #compared?: Player["subject"];
  #autoplay = false;
  #disposed = false;

  /** It leaves the host's frame alone until an `apply` succeeds. */
  constructor(
    readonly host: Host,
    public parts: Parts,
  ) {
    this.session = openSession(parts.core);
    this.state = this.session.state();
    this.scene = this.#placeholder("loading");
    this.#fit = new Fit(host.box);
    guardPresses(this.#root, this);
    this.playback = new Playback(this, parts.pace);
    this.stage = new Stage(host.frame, this);
  }

  get core(): AnyCore {
    return this.parts.core;
  }

  get t(): Words {
    return this.parts.t;
  }

  get shot(): Shot {
    return this.stage.shot;
  }

  /** Whether somebody's program is being run. */
  get running(): boolean {
    return this.#runner?.running ?? false;
  }

  /** What the scene has to say of this step. */
  get sentence(): string {
    const { scene, state, t } = this;
    return state.outcome ? (scene.verdict?.() ?? t.note(state.outcome.reason)) : scene.caption();
  }

  /** Whether it can take a recording or a program. */
  get full(): boolean {
    return "takeRecording" in this.session;
  }

  /** Makes a program the strategy "mine". An `apply` must follow. */
  offer(program?: Program): void {
    const { Runner } = this.parts;
    if (!program || !Runner || program === this.#runner?.program) return;
    this.#runner?.stop();
    this.#runner = new Runner(this, program);
  }

  /** Whether the story is being told, before the round. */
  get opening(): boolean {
    const { mode, lastStep, seen } = this.state;
    return this.#opening && this.parts.hasOpening && mode === "play" && lastStep === 0 && !seen;
  }

  endOpening(): void {
    this.#opening = false;
    this.act();
    this.host.endOpening();
  }

  /** Takes on the page's attributes, or gives the reason and changes nothing. */
  apply(
    attributes: Attribute[],
    { bare, autoplay, fit, opening }: Presentation,
  ): Refusal | undefined {
    const refusal = this.session.apply(attributes, randomSeed());
    if (refusal) return refusal;
    const { frame, puzzle } = this.host;
    if (!this.#root.parentNode) {
      const shadow = frame.getRootNode() as ShadowRoot;
      for (const css of [controlsCss + layoutCss, this.parts.css]) adopt(shadow, css);
      this.#root.className = `player ${puzzle}`;
      frame.replaceChildren(this.#root);
    }
    const { scene, step, strategy } = this.session.state();
    const moved = scene !== this.state.scene || step !== this.state.step;
    const rearms = moved || autoplay !== this.#autoplay;
    if (attributes.some(({ name, changed }) => changed && SUBJECT.test(name)))
      this.subject = { strategy, input: this.session.input() };
    if (moved) this.playback.stop();
    this.bare = bare;
    this.#autoplay = autoplay;
    this.#opening = opening;
    this.#fit.wanted = fit;
    this.#update(false);
    if (rearms) this.playback.armed = !this.playback.running;
    this.#fit.shrink(true);
    return undefined;
  }

  act(action?: Action): boolean {
    // Its controls can still report, a clipboard for one, after the session has been freed.
    if (this.#disposed) return false;
    const before = this.state;
    const refusal = action?.();
    if (isNote(refusal)) this.warning = this.t.note(refusal);
    this.#update(true);
    const { view } = this.stage;
    const stepped = this.state.step !== before.step && this.state.scene === before.scene;
    // A verdict shows the whole board.
    if (stepped && view && this.state.mode === "play" && this.state.outcome) this.look();
    else if (stepped && view && this.scene.follow) this.look(this.scene.follow(view));
    return !isNote(refusal);
  }

  /** Plays a move for the page. Gives the reply, or throws the reason why there is none. */
  reply(move: string): string {
    const refusal = this.session.play(move);
    if (refusal) throw new Error(this.t.note(refusal));
    return this.#played(move);
  }

  move(text: string): void {
    const { session, state } = this;
    // After a `seek` the controls offer what has already been spent.
    const refusal = state.step < state.lastStep ? null : session.play(text);
    if (refusal === undefined) this.#played(text);
    else this.act(() => refusal ?? session.seek(state.lastStep));
  }

  look(shot?: Shot): void {
    this.stage.look(shot);
  }

  setView(view: NonNullable<State["camera"]>): void {
    this.act(() => this.session.look(view));
  }

  say(text: string): void {
    this.remark = text;
    this.act();
  }

  warn(text: string): void {
    this.warning = text;
    this.act();
  }

  run(running: boolean): void {
    if (running && this.state.mode !== "watch") this.act(() => this.session.enter("watch"));
    if (running) this.playback.start();
    else this.act(() => this.playback.stop());
  }

  setVisible(visible: boolean): void {
    const wanted = this.#autoplay && this.state.mode === "watch" && !this.stage.still;
    this.playback.follow(visible, wanted);
  }

  shows(scene: Scene): boolean {
    return this.scene === scene && this.#root.isConnected;
  }

  dispose(): void {
    this.#disposed = true;
    this.#runner?.stop();
    this.playback.stop();
    this.#fit.wanted = false;
    this.stage.dispose();
    this.session.delete();
  }

  #compareSubject(): void {
    const codebook = this.state.strategy === this.subject.strategy;
    const watching = this.state.mode === "watch";
    const captions = codebook && watching && this.session.input() === this.subject.input;
    this.authored = { codebook, captions };
    this.#compared = this.subject;
  }

  #played(move: string): string {
    const { latest, outcome } = this.session.state();
    const reply = latest?.reply ?? "";
    this.host.emit("roundmove", { move, reply });
    this.act();
    this.#announce(outcome, "play");
    return reply;
  }

  #announce(outcome: State["outcome"], mode: Mode): void {
    const message = outcome && this.t.note(outcome.reason);
    if (outcome) this.host.emit("verdict", { verdict: outcome.verdict, message, mode });
  }

  /** Brings the scene, the screen and the page up to date with the session. */
  #update(acted: boolean): void {
    const before = this.state;
    const state = this.session.state();
    this.state = state;
    const anew = state.scene !== before.scene;
    const revised = state.revision !== before.revision;
    const shown = `${state.scene} ${this.opening} ${state.mode === "play" && !!state.outcome}`;
    this.#runner?.follow();
    if (anew) this.playback.stop();
    if (shown !== this.#shown) this.#enter();
    this.#shown = shown;
    if (revised) {
      this.remark = this.warning = "";
      this.question = undefined;
      this.scene.refresh?.();
      if (anew || this.subject !== this.#compared) this.#compareSubject();
    }
    keepingFocus(this.#root, () => {
      render(layout(this), this.#root);
      this.stage.invalidate();
    });
    this.#fit.shrink(anew);
    if (!revised && JSON.stringify(state.camera) === JSON.stringify(before.camera)) return;
    if (acted) this.host.acted();
    this.host.emit("roundchange", {
      puzzle: this.host.puzzle,
      level: state.level,
      rung: state.rung + 1,
      rungs: state.ladder.length,
      win:
        state.mode === "play" && state.outcome?.verdict === "AC"
          ? { ...this.session.score(), fair: !state.seen }
          : undefined,
    });
    // A round that arrives finished is not news.
    if (state.mode === "watch" && !anew && !before.outcome) this.#announce(state.outcome, "watch");
  }

  #enter(): void {
    const mode = this.opening ? "opening" : this.state.mode;
    const scene = this.parts.scenes[mode]?.(this);
    const waiting = scene ?? this.#placeholder("loading");
    this.scene = waiting;
    const arrive = (next: () => void) => {
      if (this.scene !== waiting || this.#disposed) return;
      next();
      this.scene.refresh?.();
      this.act();
    };
    const learn = ({ parts }: { parts: Parts }) =>
      void Object.assign(this.parts.scenes, parts.scenes);
    this.loading = scene ? undefined : this.host.load(mode).then(learn);
    this.loading?.then(
      () => arrive(() => this.#enter()),
      () =>
        arrive(() => {
          this.scene = this.#placeholder("noDownload");
        }),
    );
  }

  #placeholder(says: "loading" | "noDownload"): Scene {
    const retry = () => this.act(() => this.session.enter(this.state.mode));
    return {
      framing: () => ({ home: { x: 0, y: 0, span: 1 }, schematic: true }),
      caption: () => this.t(says),
      describe: () => this.t(says),
      panel: () => says === "noDownload" && button(this.t("retry"), retry),
      draw() {},
    };
  }
}
