import { html, nothing, render } from "lit/html.js";
import { button, icons } from "../ui/controls.ts";
import type { Words } from "../words/words.ts";
import type { Board, Spot } from "./board.ts";
import { alike, Camera, Lens, type Point, type Shot } from "./camera.ts";
import { listen, nudge } from "./gestures.ts";
import { colourNames, type Palette, Pen } from "./pen.ts";

/** A shot as the core keeps it, with the centre in the puzzle's own order. */
interface View {
  first: number;
  second: number;
  width: number;
}

interface Owner {
  readonly t: Words;
  readonly bare: boolean;
  readonly scene: Board;
  readonly state: { camera?: View; highlights: readonly number[] };
  /** A view of no width is none. */
  setView(view: View): void;
}

/** The canvas and the buttons over it. It draws only when something has changed. */
export class Stage {
  readonly element = document.createElement("div");
  /** Its zoom buttons. They stand beside the board, where they cover nothing. */
  readonly zoom = document.createElement("div");
  readonly #canvas = document.createElement("canvas");
  readonly #themed: HTMLElement;
  readonly #camera = new Camera();
  readonly #owner: Owner;
  readonly #sizes: ResizeObserver;
  readonly #alive = new AbortController();
  #palette?: Palette;
  #width = 0;
  #height = 0;
  /** How much a transform, ours or the page's, enlarges it. */
  #scale = 1;
  #request = 0;
  /** The shot that the buttons over the canvas stand for. */
  #placedFor?: Shot;
  /** The board that the camera was last aimed at. */
  #aimedAt?: Board;
  /** The camera keeps still while a handle is dragged. */
  #holding = false;
  #motion = { ms: 0, began: 0 };
  #pointer?: Point;

  /** `themed` is the element whose custom properties give the colours. */
  constructor(themed: HTMLElement, owner: Owner) {
    this.#themed = themed;
    this.#owner = owner;
    this.element.className = "stage";
    this.zoom.className = "zoom";
    this.#canvas.role = "img";
    this.element.append(this.#canvas);
    this.#sizes = new ResizeObserver(([entry]) => {
      this.#width = entry?.contentRect.width ?? 0;
      this.#height = entry?.contentRect.height ?? 0;
      this.#scale = this.element.getBoundingClientRect().width / this.#width;
      this.#overlay();
      this.#paint();
    });
    this.#sizes.observe(this.element);
    this.#followDensity();
    listen({
      element: this.element,
      camera: this.#camera,
      board: () => owner.scene,
      lens: () => this.#lens(),
      moved: () => this.look(this.#camera.target),
      point: (at) => {
        this.#pointer = at;
        if (owner.scene.followsPointer) this.#request ||= requestAnimationFrame(this.#frame);
      },
      hold: (holding) => {
        this.#holding = holding;
        this.invalidate();
      },
    });
  }

  /** Whether the reader has asked for less motion. */
  get still(): boolean {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** Where the camera is, or is going. */
  get shot(): Shot {
    return this.#camera.target;
  }

  /** Where the visitor or the page has put the camera, if anywhere. */
  get view(): Shot | undefined {
    const { camera } = this.#owner.state;
    if (!camera || this.#camera.framing.schematic) return undefined;
    return { ...this.#point(camera.first, camera.second), span: camera.width };
  }

  look(wish?: Shot): void {
    const camera = this.#camera;
    const { home, shot = home, yUp } = camera.framing;
    const { x, y, span } = camera.inside(wish ?? shot);
    const width = alike({ x, y, span }, camera.inside(shot)) ? 0 : span;
    this.#owner.setView({ first: yUp ? x : y, second: yUp ? y : x, width });
  }

  invalidate(): void {
    if (this.#alive.signal.aborted) return;
    this.#aim();
    this.#overlay();
    this.#request ||= requestAnimationFrame(this.#frame);
  }

  /** Draws again if the theme's colours have changed. */
  recolour(): void {
    const before = JSON.stringify(this.#palette);
    if (JSON.stringify(this.#readPalette()) !== before) this.invalidate();
  }

  /** Draws the board as it will look once the camera has arrived and nothing is left to work out. */
  drawOn(context: CanvasRenderingContext2D, width: number, height: number): void {
    this.#owner.scene.complete?.();
    const { target, framing } = this.#camera;
    this.#draw(context, new Lens(target, framing.yUp, width, height));
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    this.#sizes.disconnect();
    this.#alive.abort();
  }

  readonly #frame = (now: number): void => {
    const camera = this.#camera;
    if (camera.target !== camera.shot && this.still) camera.jump(camera.target);
    this.#request =
      camera.advance(now) || this.#progress() < 1 ? requestAnimationFrame(this.#frame) : 0;
    // First, because painting asks for the colours, and the browser lays the page out to answer.
    if (camera.shot !== this.#placedFor) this.#overlay();
    this.#paint();
  };

  #progress(): number {
    const { ms, began } = this.#motion;
    return ms === 0 || this.still ? 1 : Math.min(1, (performance.now() - began) / ms);
  }

  #lens(): Lens {
    const { shot, framing } = this.#camera;
    return new Lens(shot, framing.yUp, this.#width, this.#height);
  }

  #point(first = 0, second = 0): Point {
    return this.#camera.framing.yUp ? { x: first, y: second } : { x: second, y: first };
  }

  #aim(): void {
    const [camera, board] = [this.#camera, this.#owner.scene];
    const anew = board !== this.#aimedAt;
    const ms = board.motion?.() ?? 0;
    if (anew || ms !== this.#motion.ms) this.#motion = { ms, began: performance.now() };
    if (anew) this.#pointer = undefined;
    if (this.#holding && !anew) return;
    const before = camera.framing;
    const framing = board.framing();
    camera.framing = framing;
    this.#aimedAt = board;
    const { view } = this;
    const wanted = camera.inside(view ?? framing.shot ?? framing.home);
    const cut = anew || (!framing.shot && !alike(framing.home, before.home));
    if (cut || alike(wanted, camera.shot)) camera.jump(wanted);
    else if (String(Object.values(wanted)) !== String(Object.values(camera.target))) {
      // At high speed a step comes before the last flight has ended, and the camera would lag.
      if (!view) camera.shot = camera.target;
      camera.fly(wanted);
    }
  }

  #followDensity(): void {
    const changed = () => {
      this.#followDensity();
      this.invalidate();
    };
    const options = { once: true, signal: this.#alive.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      changed,
      options,
    );
  }

  #readPalette(): Palette {
    const style = getComputedStyle(this.#themed);
    const entries = [...colourNames, "font"].map((name) => [
      name,
      style.getPropertyValue(`--${name}`),
    ]);
    this.#palette = Object.fromEntries(entries) as Palette;
    return this.#palette;
  }

  #draw(context: CanvasRenderingContext2D, lens: Lens, live: Partial<Pen> = {}): void {
    const pen = Object.assign(new Pen(context, lens, this.#readPalette()), live);
    pen.box({ x: 0, y: 0 }, { x: lens.width, y: lens.height }, { fill: "well" });
    this.#owner.scene.draw(pen);
    const marks = this.#camera.framing.schematic ? [] : this.#owner.state.highlights;
    for (let at = 0; at < marks.length; at += 4) {
      pen.highlight(
        this.#point(marks[at], marks[at + 1]),
        this.#point(marks[at + 2], marks[at + 3]),
      );
    }
  }

  #paint(): void {
    const canvas = this.#canvas;
    const context = canvas.getContext("2d");
    if (!context || !this.#width || !this.#height) return;
    const width = Math.round(this.#width * this.#scale * devicePixelRatio);
    const height = Math.round(this.#height * this.#scale * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(width / this.#width, 0, 0, height / this.#height, 0, 0);
    context.clearRect(0, 0, this.#width, this.#height);
    this.#draw(context, this.#lens(), { progress: this.#progress(), pointer: this.#pointer });
  }

  #overlay(): void {
    const camera = this.#camera;
    const { home, closest, yUp } = camera.framing;
    const { t, bare, scene: board } = this.#owner;
    const lens = this.#lens();
    this.#placedFor = camera.shot;
    const zooms = closest !== undefined;
    this.#canvas.ariaLabel = board.describe();
    this.#canvas.className = board.isNext?.() ? "next" : "";
    this.#canvas.tabIndex = zooms || board.key ? 0 : -1;
    // Spots placed before the stage is measured would then move, which counts as a layout shift.
    if (!this.#width) return;

    const spotButton = (spot: Spot) => {
      const { x, y } = lens.toScreen(spot.at);
      const side = Math.max(44, (spot.size ?? 0) * lens.scale);
      const kind = `spot${spot.drag ? " handle" : ""}`;
      const keyed = (event: KeyboardEvent) => nudge(spot, event, yUp);
      // A spot outside the view waits in the corner, or the page would scroll to where it is not seen.
      // When the keyboard reaches it, the camera goes there.
      const outside = x < 0 || y < 0 || x > lens.width || y > lens.height;
      const found = () => outside && go({ ...camera.shot, ...spot.at });
      // Through the CSSOM, because a page's CSP may forbid style attributes.
      const style = `left:${outside ? 0 : x}px;top:${outside ? 0 : y}px;width:${side}px;height:${side}px${outside ? ";pointer-events:none" : ""}`;
      return html`<button
        type="button"
        class=${kind}
        .style=${style}
        aria-label=${spot.label}
        ?disabled=${spot.disabled}
        @click=${() => spot.press?.()}
        @keydown=${keyed}
        @focus=${found}
      ></button>`;
    };
    const go = (shot: Shot) => this.look(shot);
    const zoomedIn = camera.target.span < home.span;
    const zoomButtons = html`
      ${
        zoomedIn
          ? [
              button(t("zoomFit"), () => go(home), { icon: icons.fit }),
              button(t("zoomOut"), () => go(camera.zoomed(1 / 3)), { icon: icons.minus }),
            ]
          : ""
      }${button(t("zoomIn"), () => go(camera.zoomed(3, board.focus?.())), { icon: icons.plus })}`;
    const showZoom = zooms && (!bare || zoomedIn);
    const zooming = this.zoom.querySelector(":focus");
    render((board.spots?.() ?? []).map(spotButton), this.element);
    render(showZoom ? zoomButtons : nothing, this.zoom);
    if (zooming && !zooming.isConnected) this.#canvas.focus({ preventScroll: true });
  }
}
