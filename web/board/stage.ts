import { html, nothing, render } from "lit/html.js";
import { button, icons } from "../player/controls.ts";
import type { Words } from "../words/words.ts";
import type { Board, Spot } from "./board.ts";
import { Lens, type Shot } from "./camera.ts";
import { listen, nudge } from "./gestures.ts";
import { colourNames, type Palette, Pen } from "./pen.ts";

/** The canvas and the buttons over it. It draws only when something has changed. */
export class Stage {
  readonly element = document.createElement("div");
  readonly #canvas = document.createElement("canvas");
  readonly #themed: HTMLElement;
  readonly #board: () => Board;
  readonly #owner: { t: Words; bare: boolean };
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

  /** `themed` is the element whose custom properties give the colours. */
  constructor(themed: HTMLElement, board: () => Board, owner: { t: Words; bare: boolean }) {
    this.#themed = themed;
    this.#board = board;
    this.#owner = owner;
    this.element.className = "stage";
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
      board,
      lens: () => this.#lens(),
      spots: () => board().spots?.() ?? [],
      moved: () => this.invalidate(),
    });
  }

  /** Whether the reader has asked for less motion. */
  get still(): boolean {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  invalidate(): void {
    if (this.#alive.signal.aborted) return;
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
    this.#board().complete?.();
    const { target, yUp } = this.#board().camera;
    this.#draw(context, new Lens(target, yUp, width, height));
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    this.#sizes.disconnect();
    this.#alive.abort();
  }

  readonly #frame = (now: number): void => {
    const { camera } = this.#board();
    if (camera.target !== camera.shot && this.still) camera.jump(camera.target);
    this.#request = camera.advance(now) ? requestAnimationFrame(this.#frame) : 0;
    // First, because painting asks for the colours, and the browser lays the page out to answer.
    if (camera.shot !== this.#placedFor) this.#overlay();
    this.#paint();
  };

  #lens(): Lens {
    const { shot, yUp } = this.#board().camera;
    return new Lens(shot, yUp, this.#width, this.#height);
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

  #draw(context: CanvasRenderingContext2D, lens: Lens): void {
    const pen = new Pen(context, lens, this.#readPalette());
    pen.box({ x: 0, y: 0 }, { x: lens.width, y: lens.height }, { fill: "well" });
    this.#board().draw(pen);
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
    this.#draw(context, this.#lens());
  }

  #overlay(): void {
    const board = this.#board();
    const { camera } = board;
    const { t, bare } = this.#owner;
    const lens = this.#lens();
    this.#placedFor = camera.shot;
    const zooms = camera.closest !== undefined;
    this.#canvas.ariaLabel = board.describe();
    this.#canvas.tabIndex = zooms || board.key ? 0 : -1;
    // Spots placed before the stage is measured would then move, which counts as a layout shift.
    if (!this.#width) return;

    const spotButton = (spot: Spot) => {
      const { x, y } = lens.toScreen(spot.at);
      const side = Math.max(44, (spot.size ?? 0) * lens.scale);
      const kind = `spot${spot.drag ? " handle" : ""}${spot.next ? " next" : ""}`;
      const keyed = (event: KeyboardEvent) => nudge(spot, event, camera.yUp);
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
    const go = (shot: Shot) => {
      camera.fly(shot);
      this.invalidate();
    };
    const zoomedIn = camera.target.span < camera.home.span;
    const zoomButtons = html`<div class="zoom">
      ${
        zoomedIn
          ? [
              button(t("zoomFit"), () => go(camera.home), { icon: icons.fit }),
              button(t("zoomOut"), () => go(camera.zoomed(1 / 3)), { icon: icons.minus }),
            ]
          : ""
      }${button(t("zoomIn"), () => go(camera.zoomed(3, board.focus?.())), { icon: icons.plus })}
    </div>`;
    const showZoom = zooms && (!bare || zoomedIn);
    const zooming = this.element.querySelector(".zoom :focus");
    render(
      [(board.spots?.() ?? []).map(spotButton), showZoom ? zoomButtons : nothing],
      this.element,
    );
    if (zooming && !zooming.isConnected) this.#canvas.focus({ preventScroll: true });
  }
}
