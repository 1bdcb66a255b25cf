import type { Loaded } from "../player/define.ts";
import type { Host, Player } from "../player/player.ts";
import { type PuzzleName, puzzleNames } from "../puzzles.ts";
import type { Program } from "../recording/runner.ts";
import { create } from "../ui/create.ts";
import { adopt } from "../ui/styles.ts";
import { type Language, languageOf } from "../words/words.ts";
import { focusOnClick } from "./focus.ts";
import frameCss from "./frame.css?inline";
import { pageIsDark, pageLanguage, watchDistance, watchLanguage } from "./page.ts";
import { Readiness } from "./readiness.ts";
import {
  type Attributes,
  attributesFrom,
  checked,
  isFlag,
  type SettingName,
  type Settings,
  settingNames,
} from "./settings.ts";
import { loadPuzzle, recordings } from "./sources.ts";
import { AttributeSync, type Kept, keptOf, recordOf } from "./sync.ts";
import tokensCss from "./tokens.css?inline";
import { explained, Waiting } from "./waiting.ts";

const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

// This is all that a page downloads until a puzzle nears the screen: it keeps the space, loads a
// `Player`, and passes attributes and calls on to it. The package's types and its custom-elements
// manifest are generated from the doc comments.
/**
 * A contest puzzle to play, watch or explore.
 *
 * @attribute {string} lang - `en` or `ko`. The page's language by default.
 * @property {string} lang - `en` or `ko`. The page's language by default.
 * @slot - Shown until the puzzle has loaded, or if it cannot.
 * @slot step-2 - The page's own caption for step 2 of Watch, and likewise for any other step.
 * @slot codebook - The page's own explanation of the strategy's code, in Play.
 * @fires {CustomEvent<VerdictDetail>} verdict - The round has ended.
 * @fires {CustomEvent<MoveDetail>} roundmove - A move was played.
 * @fires {CustomEvent<RoundDetail>} roundchange - The round, or what is shown of it, has changed.
 * @cssprop --blindfold-background - The frame's colour.
 * @cssprop --blindfold-board - The board's colour.
 * @cssprop --blindfold-text - The text's colour.
 * @cssprop --blindfold-muted - The colour of secondary text.
 * @cssprop --blindfold-border - The colour of lines.
 * @cssprop --blindfold-accent - The colour of the main action and the chosen option.
 * @cssprop --blindfold-quadrant-1 - Quadrant 1's colour.
 * @cssprop --blindfold-quadrant-2 - Quadrant 2's colour.
 * @cssprop --blindfold-quadrant-3 - Quadrant 3's colour.
 * @cssprop --blindfold-quadrant-4 - Quadrant 4's colour.
 * @cssprop --blindfold-font - The font family.
 * @cssprop --blindfold-radius - The radius of the frame's corners.
 */
export class BlindfoldPuzzle extends Base {
  /** @internal */
  static readonly observedAttributes = settingNames;

  /** Which puzzle to show. @attribute */
  declare puzzle: PuzzleName;
  /** Play by hand, watch the solver, or explore. @attribute */
  declare mode: "play" | "watch" | "explore";
  /** The solver's strategy. @attribute */
  declare strategy: string;
  /** The URL of a recording. It gives the puzzle, the case and the strategy `mine`. @attribute */
  declare src: string;
  /** The case, in the contest's format. Counts if there is no `state`. @attribute */
  declare input: string;
  /** The case, from a seed. Counts if there is no `state` or `input`. @attribute */
  declare seed: string | number;
  /** Semia: how many friends hide. @attribute */
  declare friends: string | number;
  /** The level of a random or seeded case. @attribute */
  declare level: string | number;
  /** Semia: how many numbers the spirit may use. @attribute */
  declare numbers: string | number;
  /** Where Watch stands. @attribute */
  declare step: string | number;
  /** What Explore shows. @attribute */
  declare layer: string;
  /** Whose eyes Watch uses, or what its camera follows. @attribute */
  declare pov: string;
  /** The camera: a centre in the puzzle's coordinates, and the width shown. @attribute */
  declare view: string;
  /** Points (two numbers) and rectangles (four) to mark, with commas between. @attribute */
  declare highlight: string;
  /** The rest of what the visitor has done, as `snapshot` writes it. @attribute */
  declare saved: string;
  /** `none` makes a bare figure. @attribute */
  declare controls: "full" | "none";
  /** `auto` follows the page. @attribute */
  declare theme: "auto" | "light" | "dark";
  /** Starts Watch when it scrolls into view. @attribute */
  declare autoplay: boolean;
  /** Fills the height that the page gives it. @attribute */
  declare fit: boolean;
  /** Semia: tells the story in three scenes before the round. It goes when they end. @attribute */
  declare opening: boolean;

  static {
    const defaults: Attributes = { puzzle: "semia", mode: "play", controls: "full", theme: "auto" };
    for (const name of settingNames.filter((each) => each !== "state" && each !== "lang")) {
      const flag = isFlag(name);
      Object.defineProperty(BlindfoldPuzzle.prototype, name, {
        get(this: BlindfoldPuzzle) {
          if (flag) return this.hasAttribute(name);
          if (name === "puzzle" && this.src && this.#player) return this.#player.host.puzzle;
          return this.getAttribute(name) || (defaults[name] ?? this.#standing(name) ?? "");
        },
        set(this: BlindfoldPuzzle, value: unknown) {
          if (flag) this.toggleAttribute(name, Boolean(value));
          else if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  readonly #box = create("div", { className: "box" });
  readonly #frame = create("div", { className: "frame theme" });
  readonly #waiting = new Waiting(() => this.#touch());
  readonly #readiness = new Readiness();
  readonly #sync = new AttributeSync(this);
  readonly #programs = new Map<string, Program>();
  #player?: Player;
  /** Whether an attribute has been set since the last update began. */
  #stale = true;
  /** How things stood when the element left the page, for when it comes back, or for a fuller player. */
  #kept?: Kept;
  #connection?: AbortController;
  #near = false;
  #visible = false;
  #language: Language = "en";
  /** Counts updates, so that a download that a later one overtook is dropped. */
  #turn = 0;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    adopt(root, frameCss + tokensCss);
    this.#frame.append(this.#waiting.element);
    this.#box.append(this.#frame);
    root.append(this.#box);
    focusOnClick(root);
    root.addEventListener("transitionend", () => this.#followColours());
  }

  /** Settles when the puzzle can be played as its attributes now stand, or rejects with why not. */
  get ready(): Promise<void> {
    return this.#readiness.promise.then(() =>
      this.#player?.loading?.catch((cause) => Promise.reject(explained(cause, this.#language))),
    );
  }

  /** The share code of the round so far. @attribute */
  get state(): string {
    this.#flush();
    const kept = this.#sync.renewed.has("state") ? undefined : this.#kept?.state;
    return this.#player?.session.code() ?? kept ?? this.getAttribute("state") ?? "";
  }

  set state(code: string | null) {
    if (code === null || code === undefined) this.removeAttribute("state");
    else this.setAttribute("state", code);
  }

  /** The attributes that would make another element show just what this one shows. */
  get snapshot(): Attributes {
    return recordOf(this.#live().session.snapshot());
  }

  /** Plays one move and returns the reply. Throws, and spends nothing, if it cannot be played. */
  move(text: string): string {
    return this.#live().reply(String(text));
  }

  /** Shows the round after that many moves. */
  seek(moves: number): void {
    const player = this.#live();
    player.playback.stop();
    player.act(() => player.session.seekMoves(Number(moves)));
  }

  /** Runs the solver's round, in Watch. */
  play(): void {
    this.#live().run(true);
  }

  /** Pauses Watch. */
  pause(): void {
    this.#flush();
    this.#player?.run(false);
  }

  /** Shows a message of the page's own above the controls. */
  warn(message: string): void {
    this.#live().warn(message);
  }

  /** @internal For the Judge tab: makes a program that puzzle's strategy "mine". */
  offer(puzzle: PuzzleName, program: Program): void {
    this.#programs.set(puzzle, program);
    this.#touch();
  }

  /** @internal For the Share dialog. */
  get player(): Player {
    return this.#live();
  }

  /** Draws the board as it stands, `side` CSS pixels square, at the context's present scale. */
  drawBoard(context: CanvasRenderingContext2D, side: number): void {
    const { loading, stage } = this.#live();
    if (loading) throw new Error("This mode has not loaded. Await `ready` first.");
    stage.drawOn(context, side, side);
  }

  connectedCallback(): void {
    // A page may have set properties before this class was defined.
    for (const name of settingNames) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const shown = (visible: boolean) => {
      this.#visible = visible;
      this.#frame.classList.toggle("away", !visible);
      this.#player?.setVisible(visible);
      // No transition tells of colours that changed while it was hidden.
      this.#followColours();
    };
    // Each observer costs the page a little on every frame, so there is only one at a time.
    const approach = watchDistance(this, "400px", signal, (near) => {
      if (!near) return;
      approach.disconnect();
      watchDistance(this, "-15% 0px", signal, shown);
      this.#near = true;
      this.#followColours();
      this.#flush();
    });
    watchLanguage(this, () => this.#followLanguage(), signal);
    this.#followLanguage();
    // Reading a colour lays the page out, so all the puzzles that arrive together wait for one layout.
    requestAnimationFrame(() => this.#followColours());
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#turn++;
      this.#near = this.#visible = false;
      if (this.#player) this.#kept = keptOf(this.#player);
      this.#player?.dispose();
      this.#player = undefined;
      this.#frame.replaceChildren(this.#waiting.element);
      this.#touch();
    });
  }

  /** @internal */
  attributeChangedCallback(name: SettingName, before: string | null, now: string | null): void {
    if (!this.#sync.hear(name, before, now)) return;
    if (name === "theme") this.#followColours();
    this.#touch();
  }

  /** Attributes that are set in one tick take effect together, so their order does not matter. */
  #touch(): void {
    this.#stale = true;
    this.#readiness.expect();
    queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    if (this.#stale && this.#near) void this.#update();
  }

  /** What is on show, for an attribute that the page has not set. */
  #standing(name: SettingName): string | undefined {
    this.#flush();
    if (!this.#player) return name === "friends" ? "9" : undefined;
    return name === "view" ? this.snapshot.view : this.#sync.chosen[name];
  }

  #live(): Player {
    this.#flush();
    if (!this.#player) throw new Error("The puzzle has not loaded. Await `ready` first.");
    return this.#player;
  }

  #followColours(): void {
    const theme = this.getAttribute("theme")?.trim().toLowerCase();
    const dark = theme === "dark" || (theme !== "light" && pageIsDark(this));
    this.#frame.classList.toggle("dark", dark);
    this.#player?.stage.recolour();
  }

  #followLanguage(): void {
    const language = languageOf(this.lang) ?? pageLanguage(this);
    if (language !== this.#language) this.#touch();
    this.#language = language;
  }

  /** Does not wait for anything unless a recording, a puzzle or a language has to be downloaded. */
  async #update(): Promise<void> {
    const turn = ++this.#turn;
    const overtaken = () => turn !== this.#turn || this.#stale;
    this.#followLanguage();
    this.#stale = false;
    try {
      const given = attributesFrom((name) => this.getAttribute(name));
      const settings = checked(given, pageLanguage(this), puzzleNames);
      const { lang } = settings;
      const mode = given.mode?.trim().toLowerCase() ?? "play";
      const scene = mode === "play" && "opening" in given ? "opening" : mode;
      const known = this.#sync.recordings;
      const sources = [given.src, this.#kept?.snapshot.src].filter((src) => src !== undefined);
      for (const src of sources.filter((each) => !known.has(each))) {
        this.#waiting.load(lang);
        if (given.puzzle) loadPuzzle(settings.puzzle, lang, scene, true).catch(() => {});
        known.set(src, await recordings.download(src, lang));
        if (overtaken()) return this.#flush();
      }
      const puzzle =
        puzzleNames.find((name) => name === known.get(given.src)?.puzzle) ?? settings.puzzle;
      settings.puzzle = puzzle;
      const same = this.#player?.host.puzzle === puzzle ? this.#player : undefined;
      const full = same?.full || sources.length > 0 || this.#programs.has(puzzle);
      const player = same?.full === full ? same : undefined;
      player?.offer(this.#programs.get(puzzle));
      if (player?.parts.lang === lang) this.#sync.apply(player, settings);
      else {
        this.#waiting.load(lang);
        const loaded = await loadPuzzle(puzzle, lang, scene, full);
        if (overtaken()) return this.#flush();
        this.#frame.lang = lang;
        if (player) player.parts = loaded.parts;
        // The visitor may have changed an attribute meanwhile.
        if (player) return this.#update();
        if (same) this.#kept = keptOf(same);
        this.#mount(loaded, settings);
      }
      this.#player?.setVisible(this.#visible);
      this.#readiness.settle();
    } catch (cause) {
      if (turn === this.#turn) this.#fail(cause);
    }
  }

  #mount(loaded: Loaded, settings: Settings<PuzzleName>): void {
    const player = loaded.create(this.#host(settings.puzzle, !!loaded.parts.Runner));
    player.offer(this.#programs.get(settings.puzzle));
    const kept = this.#kept?.snapshot.puzzle === settings.puzzle ? this.#kept : undefined;
    try {
      if (!kept) this.#sync.apply(player, settings, true);
    } catch (refusal) {
      player.dispose();
      throw refusal;
    }
    this.#player?.dispose();
    this.#player = player;
    this.#kept = undefined;
    this.#waiting.succeed();
    if (kept) this.#sync.restore(player, kept, settings);
  }

  #host(puzzle: PuzzleName, full: boolean): Host {
    return {
      box: this.#box,
      frame: this.#frame,
      puzzle,
      emit: (type, detail) => {
        const send = () =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
        // A listener may read the element, so it hears of an update only once that is complete.
        if (this.#readiness.pending) queueMicrotask(send);
        else send();
      },
      load: (mode) => loadPuzzle(puzzle, this.#language, mode, full),
      endOpening: () => this.removeAttribute("opening"),
      acted: () => this.#player && this.#sync.reflect(this.#player),
    };
  }

  #fail(cause: unknown): void {
    const error = explained(cause, this.#language);
    this.#readiness.settle(error);
    if (this.#player) this.#player.warn(error.message);
    else this.#waiting.fail(error, this.#language);
  }
}
