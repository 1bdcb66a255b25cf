import { render } from "lit/html.js";
import { Stage } from "../board/stage.ts";
import type { MoveDetail } from "../element/events.ts";
import {
  type Attributes,
  type Mode,
  oneOf,
  Refusal,
  type SettingName,
  type Settings,
  settingNames,
} from "../element/settings.ts";
import { adopt } from "../element/styles.ts";
import type { Language, Words } from "../words/words.ts";
import type { Evidence, Game, PuzzleDefinition, Scene } from "./contract.ts";
import controlsCss from "./controls.css?inline";
import { Fit } from "./fit.ts";
import { keepingFocus } from "./focus.ts";
import layoutCss from "./layout.css?inline";
import { layout } from "./layout.ts";
import { Playback } from "./playback.ts";
import { Reporter } from "./reporter.ts";
import { END, Session } from "./session.ts";
import { randomSeed, settle } from "./settle.ts";
import type { AnyRound, Core, Entry, Note, Options } from "./wasm.ts";

export type { Evidence };

/** The element's side of the bargain. */
export interface Surface {
  /** What `fit` scales. It holds the frame. */
  box: HTMLElement;
  frame: HTMLElement;
  emit(type: string, detail?: unknown): void;
  /** Sets an attribute to what the visitor chose, without hearing of it again. */
  reflect(name: SettingName, value: string): void;
}

/** All that a puzzle has downloaded. */
export interface Parts {
  puzzle: PuzzleDefinition<AnyRound, string>;
  core: Core<AnyRound>;
  t: Words;
  lang: Language;
}

/** One live puzzle: it joins a session, the scene of its mode, and the stage that draws it. */
export class Player implements Game<AnyRound> {
  readonly session: Session<AnyRound>;
  readonly stage: Stage;
  readonly playback: Playback;
  scene!: Scene;
  evidence?: Evidence;
  /** What stands in for the scene's caption. */
  remark = "";
  warning = "";
  /** The mode that waits for the visitor to agree to the spoiler. */
  asking?: Mode;
  /** Whether the page has put something of its own in place of the puzzle. */
  covered = false;
  inputShown = false;
  readonly #surface: Surface;
  readonly #root = document.createElement("div");
  readonly #reporter: Reporter;
  readonly #fit: Fit;
  #layer = "";
  #disposed = false;

  /** Throws a `Refusal`, and leaves the surface alone, if the settings give no round. */
  constructor(
    surface: Surface,
    public parts: Parts,
    public settings: Settings,
  ) {
    this.#surface = surface;
    this.#reporter = new Reporter(this, surface);
    this.#fit = new Fit(surface.box);
    this.session = new Session(parts.core, parts.puzzle);
    this.playback = new Playback(this.session, parts.puzzle.pace, () => this.changed());
    this.stage = new Stage(surface.frame, () => this.scene, this);
    try {
      this.update(settings, new Set(settingNames));
    } catch (error) {
      this.dispose();
      throw error;
    }
    const shadow = surface.frame.getRootNode() as ShadowRoot;
    for (const css of [controlsCss + layoutCss, parts.puzzle.css ?? ""]) adopt(shadow, css);
    this.#root.className = `player ${settings.puzzle}`;
    surface.frame.replaceChildren(this.#root);
    this.#fit.shrink(true);
  }

  get t(): Words {
    return this.parts.t;
  }

  get bare(): boolean {
    return this.settings.controls === "none";
  }

  get layer(): string {
    return this.#layer;
  }

  set layer(name: string) {
    this.#layer = name;
    this.changed();
  }

  /**
   * Takes on the settings that differ from its own, and those of `renewed` even if they do not.
   * A `Refusal` leaves everything as it was.
   */
  update(settings: Settings, renewed: ReadonlySet<SettingName>): void {
    const changed = new Set(
      settingNames.filter((name) => renewed.has(name) || settings[name] !== this.settings[name]),
    );
    const layer = oneOf("layer", settings, this.parts.puzzle.layers);
    const anew = settle(this.session, settings, changed, this.parts);
    const { mode } = this.session;
    const stepped = changed.has("step") && mode === "watch";
    if (changed.has("layer")) this.#layer = layer;
    if (anew && changed.has("state")) this.evidence = undefined;
    this.settings = settings;
    this.#fit.wanted = "fit" in settings;
    if (anew || stepped) this.playback.stop();
    if (anew || stepped || changed.has("autoplay")) this.playback.armed = !this.playback.running;
    if (anew) this.#begin();
    else this.changed();
    if (changed.has("lang") || changed.has("controls") || changed.has("fit"))
      this.#fit.shrink(true);
  }

  /** The properties that the visitor can change too, as they now stand. */
  chosen(): Attributes {
    const { round, mode, strategy } = this.session;
    const { scheme, levelOf } = this.parts.puzzle;
    const counts = scheme && {
      friends: String(levelOf(round)),
      numbers: String(scheme.of(round).numbers || ""),
    };
    return { mode, strategy, layer: this.#layer, ...counts };
  }

  state(): string {
    const { mode, round } = this.session;
    return mode === "explore" ? this.session.code : round.code(round.cursor());
  }

  snapshot(): Attributes {
    const { mode, code, recorded, strategy, frame } = this.session;
    const attributes: Attributes = { puzzle: this.settings.puzzle, mode };
    if (strategy && !recorded && mode !== "play") attributes.strategy = strategy;
    if (mode === "explore") attributes.layer = this.#layer;
    if (mode === "watch") attributes.step = String(frame);
    return { ...attributes, state: code };
  }

  /** The element's `move`. */
  reply(text: string): string {
    const { session } = this;
    const check = (refusal?: Note) => {
      if (refusal) throw new Refusal(this.t.note(refusal));
    };
    if (session.mode !== "play") {
      check(session.trying((round) => round.openCode(session.code) ?? round.play(text)));
      this.open("play");
    }
    check(session.play(text));
    const reply = session.step?.reply ?? "";
    this.changed({ move: text, reply });
    return reply;
  }

  move(text: string): Entry | undefined {
    const { round, steps } = this.session;
    // After a `seek` the controls offer what has already been spent.
    if (round.cursor() < steps.length) return void this.seek(END);
    try {
      this.reply(text);
      return this.session.step;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.warn(error.message);
      return undefined;
    }
  }

  seek(moves: number): void {
    this.playback.stop();
    this.session.seekMoves(moves);
    this.changed();
  }

  run(running: boolean): void {
    if (running && this.session.mode !== "watch") this.open("watch");
    if (running) this.playback.start();
    else this.playback.stop();
    this.show();
  }

  setVisible(visible: boolean): void {
    const wanted = "autoplay" in this.settings && this.session.mode === "watch";
    if (this.playback.follow(visible, wanted && !this.stage.still)) this.show();
  }

  /** What the tabs do: like `open`, but it asks before spoiling a round. */
  request(mode: Mode): void {
    const { session } = this;
    this.#surface.emit("tabselect");
    const midRound = session.mode === "play" && session.steps.length > 0 && !session.round.ending();
    const spoils = mode !== "play" && this.parts.puzzle.secret && midRound && !session.seen;
    this.asking = spoils ? mode : undefined;
    if (spoils || mode === session.mode) this.show();
    else this.open(mode);
  }

  open(mode: Mode): void {
    this.session.enter(mode);
    this.restart();
  }

  deal(level?: number): void {
    const seed = String(randomSeed());
    this.#replace((round, options) => round.openSeed(seed, options), level);
  }

  openInput(text: string): void {
    this.#replace((round, options) => round.openInput(text, options));
  }

  attempt(change: () => Note | undefined): boolean {
    const refusal = change();
    if (refusal) this.warn(this.t.note(refusal));
    else this.changed();
    return !refusal;
  }

  say(text: string): void {
    this.remark = text;
    this.show();
  }

  warn(text: string): void {
    this.warning = text;
    this.show();
  }

  showEvidence(evidence: Evidence): void {
    this.evidence = evidence;
    this.restart();
  }

  changed(move?: MoveDetail): void {
    this.remark = this.warning = "";
    this.asking = undefined;
    this.#reporter.reflect("mode", "strategy", "numbers", "layer");
    this.scene.refresh();
    this.show();
    this.#reporter.announce(move);
  }

  show(): void {
    // Its controls can still report, a clipboard for one, after the rounds have been freed.
    if (this.#disposed) return;
    keepingFocus(this.#root, () => {
      render(layout(this), this.#root);
      this.stage.invalidate();
    });
    this.#fit.shrink(false);
  }

  shows(scene: Scene): boolean {
    return this.scene === scene && this.#root.isConnected;
  }

  drawBoard(context: CanvasRenderingContext2D, side: number): void {
    this.stage.drawOn(context, side, side);
  }

  dispose(): void {
    this.#disposed = true;
    this.playback.stop();
    this.#fit.wanted = false;
    this.stage.dispose();
    this.session.dispose();
  }

  /** Opens another case, with the present scheme if that suits it. */
  #replace(
    opener: (round: AnyRound, options: Options) => Note | undefined,
    level = this.parts.puzzle.levelOf(this.session.round),
  ): void {
    const plain = { strategy: "", numbers: 0, level };
    const present = { ...plain, ...this.parts.puzzle.scheme?.of(this.session.round) };
    const refusal = this.session.trying((round) => {
      const note = opener(round, present) && opener(round, plain);
      if (!note) this.session.adopt(round, this.session.mode, "");
      return note;
    });
    if (refusal) {
      this.warn(this.t.note(refusal));
      return;
    }
    this.evidence = undefined;
    this.#reporter.reflect("friends");
    this.restart();
  }

  restart(): void {
    this.playback.stop();
    this.#begin();
  }

  #begin(): void {
    this.#reporter.begin();
    this.scene = this.parts.puzzle.scenes[this.session.mode](this);
    this.changed();
    this.#fit.shrink(true);
  }
}
