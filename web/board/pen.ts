import type { Lens, Point } from "./camera.ts";

export const colourNames = [
  ...(["paper", "well", "ink", "soft", "line", "accent", "good", "bad", "mist"] as const),
  ...(["q1", "q2", "q3", "q4"] as const),
];
export type Colour = (typeof colourNames)[number];
export type Palette = Record<Colour | "font", string>;

export interface Ink {
  fill?: Colour;
  stroke?: Colour;
  /** Of the stroke, in pixels. */
  width?: number;
  alpha?: number;
  dash?: number[];
}

/** Draws in the theme's colours. Points and lengths are CSS pixels; `at` converts from the world. */
export class Pen {
  #lastFont = "";
  /** How far the board's motion has got, from 0 to 1. */
  progress = 1;
  /** Where the mouse is or the finger last was, in world units, for a board that follows it. */
  pointer?: Point;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly lens: Lens,
    readonly palette: Palette,
  ) {}

  at(x: number, y: number): Point {
    return this.lens.toScreen({ x, y });
  }

  /** Fills and strokes the path that `trace` makes. */
  shape(ink: Ink, trace: (context: CanvasRenderingContext2D) => void): void {
    const { context, palette } = this;
    context.beginPath();
    trace(context);
    context.globalAlpha = ink.alpha ?? 1;
    if (ink.fill) {
      context.fillStyle = palette[ink.fill];
      context.fill();
    }
    if (ink.stroke) {
      context.strokeStyle = palette[ink.stroke];
      context.lineWidth = ink.width ?? 1;
      context.lineCap = context.lineJoin = "round";
      context.setLineDash(ink.dash ?? []);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  /**
   * Fills each rectangle that `each` hands to its argument. Without a GPU that is
   * faster than one path of them all.
   */
  rects(colour: Colour, alpha: number, each: (rect: CanvasRect["fillRect"]) => void): void {
    const { context } = this;
    context.fillStyle = this.palette[colour];
    context.globalAlpha = alpha;
    each(context.fillRect.bind(context));
    context.globalAlpha = 1;
  }

  line(points: readonly Point[], ink: Ink): void {
    this.shape(ink, (context) => {
      for (const { x, y } of points) context.lineTo(x, y);
    });
  }

  /** The rectangle between two opposite corners. */
  box(a: Point, b: Point, ink: Ink, radius = 0): void {
    this.shape(ink, (context) => context.roundRect(a.x, a.y, b.x - a.x, b.y - a.y, radius));
  }

  disc({ x, y }: Point, radius: number, ink: Ink): void {
    this.shape(ink, (context) => context.arc(x, y, radius, 0, 2 * Math.PI));
  }

  arrow(from: Point, to: Point, colour: Colour, width = 2): void {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const head = Math.min(4 + 2.5 * width, Math.hypot(to.x - from.x, to.y - from.y) / 2);
    const barb = (turn: number) => ({
      x: to.x - head * Math.cos(angle + turn),
      y: to.y - head * Math.sin(angle + turn),
    });
    this.line([from, to, barb(0.5), to, barb(-0.5)], { stroke: colour, width });
  }

  /** Centred on `at`. */
  text(text: string, { x, y }: Point, size: number, colour: Colour = "ink", weight = 600): void {
    const { context } = this;
    this.#font(size, weight);
    context.fillStyle = this.palette[colour];
    context.fillText(text, x, y + size * 0.36);
  }

  /** Text on a pill, moved as needed to stay on the stage. */
  label(text: string, at: Point, colour: Colour = "ink", size = 13): void {
    this.#font(size, 600);
    const half = { x: this.context.measureText(text).width / 2 + 8, y: size * 0.9 };
    const x = Math.max(half.x + 4, Math.min(at.x, this.lens.width - half.x - 4));
    const y = Math.max(half.y + 4, Math.min(at.y, this.lens.height - half.y - 4));
    const ink: Ink = { fill: "paper", stroke: colour === "ink" ? "line" : colour };
    this.box({ x: x - half.x, y: y - half.y }, { x: x + half.x, y: y + half.y }, ink, half.y);
    this.text(text, { x, y }, size, colour);
  }

  /** A round piece with a letter or two on it. */
  token(text: string, at: Point, radius: number, colour: Colour): void {
    this.disc(at, radius, { fill: colour, stroke: "paper", width: 1.5 });
    this.text(text, at, radius * 1.15, "paper", 700);
  }

  /** Rings the cells between two opposite corners, which are in world units. */
  highlight(a: Point, b: Point): void {
    const { width, height, scale } = this.lens;
    const [from, to] = [this.lens.toScreen(a), this.lens.toScreen(b)];
    // From afar a point's ring goes round any piece that stands there.
    const ring = scale < 6 && a.x === b.x && a.y === b.y;
    const margin = ring ? 17 : Math.max(7, scale / 2);
    // A canvas draws badly what reaches far beyond it.
    const edges = (one: number, other: number, length: number) =>
      [Math.min(one, other) - margin, Math.max(one, other) + margin].map((edge) =>
        Math.min(Math.max(edge, -20), length + 20),
      );
    const [[left = 0, right = 0], [top = 0, bottom = 0]] = [
      edges(from.x, to.x, width),
      edges(from.y, to.y, height),
    ];
    for (const ink of [
      { stroke: "paper", width: 6 },
      { stroke: "ink", width: 2.5 },
    ] as const) {
      this.box({ x: left, y: top }, { x: right, y: bottom }, ink, ring ? margin : 7);
    }
  }

  #font(size: number, weight: number): void {
    // Setting a font is slow, and a grid sets the same one a thousand times. A size that is new to
    // the browser is slower still, and a zoom would have one on every frame.
    const font = `${weight} ${Math.round(size)}px ${this.palette.font}`;
    if (font === this.#lastFont) return;
    this.context.font = this.#lastFont = font;
    this.context.textAlign = "center";
  }
}
