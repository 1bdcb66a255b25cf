import type { Evidence, Player } from "../player/player.ts";
import { puzzles } from "../puzzles.ts";
import { type Language, languageOf } from "../words/words.ts";
import frameCss from "./frame.css?inline";
import { pageIsDark, pageLanguage, watchDistance, watchPage } from "./page.ts";
import {
  type Attributes,
  attributesFrom,
  checked,
  Refusal,
  type SettingName,
  type Settings,
  settingNames,
} from "./settings.ts";
import { adopt } from "./styles.ts";
import tokensCss from "./tokens.css?inline";
import { elementWords } from "./words.ts";

const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * `<blindfold-puzzle>`. This is all that a page downloads until a puzzle nears the screen: it keeps
 * the space, loads a `Player`, and passes attributes and calls on to it. See docs/element.md.
 */
export class BlindfoldPuzzle extends Base {
  static readonly observedAttributes = settingNames;

  declare puzzle: string;
  declare mode: string;
  declare strategy: string;
  declare input: string;
  declare seed: string | number;
  declare friends: string | number;
  declare level: string | number;
  declare numbers: string | number;
  declare step: string | number;
  declare layer: string;
  declare controls: string;
  declare theme: string;
  declare autoplay: boolean;
  declare fit: boolean;

  static {
    const defaults: Attributes = { puzzle: "semia", mode: "play", controls: "full", theme: "auto" };
    for (const name of settingNames.filter((each) => each !== "state" && each !== "lang")) {
      const flag = name === "autoplay" || name === "fit";
      Object.defineProperty(BlindfoldPuzzle.prototype, name, {
        get(this: BlindfoldPuzzle) {
          if (flag) return this.hasAttribute(name);
          return this.getAttribute(name) ?? defaults[name] ?? this.#player?.defaults()[name] ?? "";
        },
        set(this: BlindfoldPuzzle, value: unknown) {
          if (flag) this.toggleAttribute(name, Boolean(value));
          else if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  readonly #frame = create("div", { className: "frame theme" });
  readonly #waiting = create("div", { className: "waiting" });
  #player?: Player;
  /** The attributes that have been set since the player last heard. */
  readonly #changed = new Set<SettingName>();
  /** The round as it stood when the element left the page, for when it comes back. */
  #kept?: Attributes;
  #connection?: AbortController;
  #near = false;
  #visible = false;
  #reflecting = false;
  #language?: Language;
  /** Counts updates, so that a download that a later one overtook is dropped. */
  #turn = 0;
  #ready!: Promise<void>;
  #settle?: (error?: Error) => void;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    adopt(root, frameCss + tokensCss);
    this.#waiting.append(create("slot"));
    this.#frame.append(this.#waiting);
    root.append(this.#frame);
    this.#expect();
  }

  /** Settles when the puzzle can be played as its attributes now stand, or rejects with why not. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The share code of the round so far. */
  get state(): string {
    this.#flush();
    return this.#player?.state() ?? this.#kept?.state ?? this.getAttribute("state") ?? "";
  }

  set state(code: string | null) {
    if (code === null) this.removeAttribute("state");
    else this.setAttribute("state", code);
  }

  /** The attributes that would make another element show just what this one shows. */
  get snapshot(): Attributes {
    return this.#live().snapshot();
  }

  /** Plays one move and returns the reply. Throws, and spends nothing, if it cannot be played. */
  move(text: string): string {
    return this.#live().reply(String(text));
  }

  /** Shows the round after that many moves. */
  seek(moves: number): void {
    this.#live().seek(Number(moves));
  }

  /** Runs the solver's round, in Watch. */
  play(): void {
    this.#live().run(true);
  }

  pause(): void {
    this.#player?.run(false);
  }

  /** Shows a message of the page's own above the controls. */
  warn(message: string): void {
    this.#live().warn(message);
  }

  /** Adds to a contestant's round what its share code leaves out. Used by the Judge tab. */
  showEvidence(evidence: Evidence): void {
    this.#live().showEvidence(evidence);
  }

  /** Draws the board as it stands, `side` CSS pixels square, at the context's present scale. */
  drawBoard(context: CanvasRenderingContext2D, side: number): void {
    this.#live().drawBoard(context, side);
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
    const approached = (near: boolean) => {
      if (!near || this.#near) return;
      this.#near = true;
      void this.#update();
    };
    const shown = (visible: boolean) => {
      this.#visible = visible;
      this.#player?.setVisible(visible);
    };
    watchDistance(this, "400px", approached, signal);
    watchDistance(this, "-15% 0px", shown, signal);
    watchPage(() => this.#followPage(), signal);
    this.#followPage();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#turn++;
      this.#near = false;
      this.#kept = this.#player?.snapshot() ?? this.#kept;
      this.#player?.dispose();
      this.#player = undefined;
      this.#frame.replaceChildren(this.#waiting);
      this.#expect();
    });
  }

  attributeChangedCallback(name: SettingName, before: string | null, now: string | null): void {
    // Setting a state again goes back to it, since the round may have moved on.
    if (this.#reflecting || (before === now && name !== "state" && name !== "step")) return;
    this.#kept = name === "lang" || name === "theme" ? this.#kept : undefined;
    this.#touch(name);
  }

  #touch(name: SettingName): void {
    this.#changed.add(name);
    this.#expect();
    queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    if (this.#changed.size > 0 && this.#near) void this.#update();
  }

  #live(): Player {
    this.#flush();
    if (!this.#player) throw new Error("The puzzle has not loaded. Await `ready` first.");
    return this.#player;
  }

  #expect(): void {
    if (this.#settle) return;
    this.#ready = new Promise((resolve, reject) => {
      this.#settle = (error) => {
        this.#settle = undefined;
        if (error) reject(error);
        else resolve();
      };
    });
    // The element shows the reason, so a page that never looks at `ready` has nothing unhandled.
    this.#ready.catch(() => {});
  }

  #followPage(): void {
    const theme = this.getAttribute("theme")?.toLowerCase();
    const dark = theme === "dark" || (theme !== "light" && pageIsDark(this));
    this.#frame.classList.toggle("dark", dark);
    this.#player?.recolour();
    const language = languageOf(this.lang) ?? pageLanguage(this);
    if (this.#language && language !== this.#language) this.#touch("lang");
    this.#language = language;
    this.#frame.lang = language;
  }

  /** Does not wait for anything unless another puzzle or language has to be downloaded. */
  async #update(): Promise<void> {
    const turn = ++this.#turn;
    if (this.#changed.has("theme") || this.#changed.has("lang")) this.#followPage();
    try {
      const given = { ...attributesFrom((name) => this.getAttribute(name)), ...this.#kept };
      const settings = checked(given, pageLanguage(this));
      const loaded = this.#player?.suits(settings)
        ? undefined
        : await (await puzzles[settings.puzzle]()).load(settings.lang);
      if (turn !== this.#turn) return;
      const changed = new Set(this.#changed);
      this.#changed.clear();
      if (loaded) this.#player = loaded.mount(this.#surface(), settings, changed, this.#player);
      else this.#player?.update(settings, changed);
      this.#kept = undefined;
      this.#player?.setVisible(this.#visible);
      this.#settle?.();
    } catch (cause) {
      if (turn === this.#turn) this.#fail(cause);
    }
  }

  #surface() {
    return {
      frame: this.#frame,
      emit: (type: string, detail?: unknown) => {
        const send = () =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
        // A listener may read the element, so it hears of an update only once that is complete.
        if (this.#settle) queueMicrotask(send);
        else send();
      },
      reflect: (name: keyof Settings, value: string) => {
        this.#reflecting = true;
        this.setAttribute(name, value);
        this.#reflecting = false;
      },
    };
  }

  #fail(cause: unknown): void {
    const words = elementWords[this.#language ?? "en"];
    const wasmIsOff = !globalThis.WebAssembly || cause instanceof WebAssembly.CompileError;
    const refused = cause instanceof Refusal;
    const error = refused
      ? cause
      : new Error(words(wasmIsOff ? "noWasm" : "noDownload"), { cause });
    this.#changed.clear();
    this.#settle?.(error);
    if (this.#player) {
      this.#player.warn(error.message);
      return;
    }
    const retry = create("button", { textContent: words("retry") });
    retry.onclick = () => this.#touch("puzzle");
    const message = create("p", { textContent: error.message, role: "alert" });
    this.#waiting.replaceChildren(create("slot"), message, ...(refused ? [] : [retry]));
  }
}
