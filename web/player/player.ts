import { render } from "lit/html.js";
import { Stage } from "../board/stage.ts";
import {
  type Attributes,
  type Mode,
  oneOf,
  Refusal,
  type SettingName,
  type Settings,
} from "../element/settings.ts";
import { adopt } from "../element/styles.ts";
import type { Language, Words } from "../words/words.ts";
import type { Evidence, Game, PuzzleDefinition, Scene } from "./contract.ts";
import controlsCss from "./controls.css?inline";
import { keepingFocus } from "./focus.ts";
import layoutCss from "./layout.css?inline";
import { layout } from "./layout.ts";
import { Session } from "./session.ts";
import { randomSeed, settle } from "./settle.ts";
import type { AnyRound, Core, Entry, Note, Options } from "./wasm.ts";

export type { Evidence };

/** The element's side of the bargain. */
export interface Surface {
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
  scene!: Scene;
  evidence?: Evidence;
  /** Watch's speed, as a multiple of the puzzle's pace. */
  speed = 1;
  running = false;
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
  #layer = "";
  #timer?: ReturnType<typeof setTimeout>;
  #visible = false;
  #autoplayed = false;
  #ended = false;

  /** Throws a `Refusal`, and leaves the surface alone, if the settings give no round. */
  constructor(
    surface: Surface,
    public parts: Parts,
    public settings: Settings,
  ) {
    this.#surface = surface;
    this.session = new Session(parts.core, parts.puzzle);
    this.stage = new Stage(surface.frame, () => this.scene, this);
    try {
      this.update(settings, new Set(["puzzle", "layer"]));
    } catch (error) {
      this.dispose();
      throw error;
    }
    const shadow = surface.frame.getRootNode() as ShadowRoot;
    for (const css of [controlsCss + layoutCss, parts.puzzle.css ?? ""]) adopt(shadow, css);
    this.#root.className = `player ${settings.puzzle}`;
    surface.frame.replaceChildren(this.#root);
    this.recolour();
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
    this.#surface.reflect("layer", name);
    this.changed();
  }

  suits(settings: Settings): boolean {
    return settings.puzzle === this.settings.puzzle && settings.lang === this.parts.lang;
  }

  update(settings: Settings, changed: ReadonlySet<SettingName>): void {
    if (changed.has("layer")) this.#layer = oneOf("layer", settings, this.parts.puzzle.layers);
    const cosmetic = ["layer", "lang", "theme", "fit", "controls", "autoplay"];
    const rebuild = [...changed].some((name) => !cosmetic.includes(name));
    const before = this.scene && [this.session.mode, this.session.code].join();
    this.settings = settings;
    try {
      settle(this.session, settings, changed, this.parts);
    } catch (error) {
      // A case may have opened before another attribute was refused.
      if (before && before !== [this.session.mode, this.session.code].join()) this.restart();
      throw error;
    }
    if (changed.has("state")) this.evidence = undefined;
    if (rebuild) this.restart();
    else this.changed();
  }

  defaults(): Attributes {
    return { strategy: this.session.strategy, layer: this.#layer };
  }

  state(): string {
    return this.session.round.code(
      this.session.mode === "explore" ? 0 : this.session.round.cursor(),
    );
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
    if (this.session.mode !== "play") this.open("play");
    const refusal = this.session.play(text);
    if (refusal) throw new Refusal(this.t.note(refusal));
    const reply = this.session.step?.reply ?? "";
    this.changed();
    this.#surface.emit("roundmove", { move: text, reply });
    return reply;
  }

  move(text: string): Entry | undefined {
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
    this.session.seekMoves(moves);
    this.run(false);
    this.changed();
  }

  run(running: boolean): void {
    if (running && this.session.mode !== "watch") this.open("watch");
    this.running = running;
    if (running && this.session.frame === this.session.lastFrame) {
      this.session.seek(0);
      this.changed();
    }
    this.#wind(0.3);
    this.show();
  }

  /** Watch waits while it is off the screen. */
  setVisible(visible: boolean): void {
    this.#visible = visible;
    const wanted = this.settings.autoplay !== undefined && this.session.mode === "watch";
    if (visible && wanted && !this.#autoplayed && !this.stage.still) {
      this.#autoplayed = true;
      this.run(true);
    } else if (this.running) this.#wind();
  }

  /** What the tabs do: like `open`, but it asks before spoiling a round. */
  request(mode: Mode): void {
    const { session } = this;
    this.#surface.emit("tabselect");
    const midRound = session.mode === "play" && session.steps.length > 0 && !session.round.ending();
    if (mode !== "play" && this.parts.puzzle.secret && midRound && !session.seen)
      this.asking = mode;
    else if (mode !== session.mode) this.open(mode);
    else this.asking = undefined;
    this.show();
  }

  open(mode: Mode): void {
    this.session.enter(mode);
    this.#surface.reflect("mode", mode);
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

  changed(): void {
    this.remark = this.warning = "";
    this.asking = undefined;
    this.scene.refresh();
    this.show();
    const { mode, round, phase, phases } = this.session;
    const ending = mode === "play" || phase === phases - 1 ? round.ending() : undefined;
    const fresh = ending && !this.#ended && mode !== "explore";
    this.#ended = !!ending;
    const level = this.parts.puzzle.levelOf(round);
    this.#surface.emit("roundchange", { puzzle: this.settings.puzzle, level });
    if (!fresh) return;
    const message = this.t.note(ending.reason);
    this.#surface.emit("verdict", { verdict: ending.verdict, message, mode });
  }

  show(): void {
    keepingFocus(this.#root, () => render(layout(this), this.#root));
    this.stage.invalidate();
  }

  shows(scene: Scene): boolean {
    return this.scene === scene && this.#root.isConnected;
  }

  recolour(): void {
    this.stage.recolour();
  }

  drawBoard(context: CanvasRenderingContext2D, side: number): void {
    this.stage.drawOn(context, side, side);
  }

  dispose(): void {
    clearTimeout(this.#timer);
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
    const either = (round: AnyRound) => opener(round, present) && opener(round, plain);
    const refusal = this.session.open(either, this.session.mode, "");
    if (refusal) {
      this.warn(this.t.note(refusal));
      return;
    }
    this.evidence = undefined;
    this.restart();
  }

  restart(): void {
    this.running = this.#autoplayed = false;
    this.#wind();
    // A round that arrives finished is not news.
    this.#ended = true;
    this.scene = this.parts.puzzle.scenes[this.session.mode](this);
    this.changed();
  }

  #wind(beats = 1): void {
    clearTimeout(this.#timer);
    if (!this.running || (!this.#visible && this.#autoplayed)) return;
    const tick = () => {
      this.session.seek(this.session.frame + 1);
      this.running = this.session.frame < this.session.lastFrame;
      this.#wind();
      this.changed();
    };
    this.#timer = setTimeout(tick, (beats * this.parts.puzzle.pace) / this.speed);
  }
}
