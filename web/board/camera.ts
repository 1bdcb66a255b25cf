export interface Point {
  x: number;
  y: number;
}

/** What a camera looks at: a centre, and how many world units fit across the stage's shorter side. */
export interface Shot extends Point {
  span: number;
}

const FLIGHT_MS = 450;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** How a board wants to be looked at. */
export interface Framing {
  /** The whole board. */
  home: Shot;
  /** Where the camera stands until someone moves it, if not at home. It flies there. */
  shot?: Shot;
  /** The smallest span. Without one, the visitor cannot pan or zoom. */
  closest?: number;
  /** Whether y grows upward, as in a maths book. If not, a point is written row first. */
  yUp?: boolean;
  /** A diagram that is not in the puzzle's coordinates, so `view` and `highlight` pass it by. */
  schematic?: boolean;
}

/** The closest shot that holds these points, `zoom` times as wide and with a `margin` besides. */
export function shotAround(points: readonly Point[], zoom: number, margin = 0): Shot {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  const span = Math.max(right - left, high - low) * zoom + margin;
  return { x: (left + right) / 2, y: (low + high) / 2, span: span || 1 };
}

/** The shot panned just far enough to have the point within `reach` of its centre. */
export function keepInView({ x, y, span }: Shot, point: Point, reach = 0.4 * span): Shot {
  const near = (from: number, to: number) => clamp(from, to - reach, to + reach);
  return { x: near(x, point.x), y: near(y, point.y), span };
}

/** Whether they differ by less than a pixel or two. */
export const alike = (a: Shot, b: Shot): boolean =>
  Math.hypot(a.x - b.x, a.y - b.y, a.span - b.span) < a.span / 1000;

/** Where the board is looked at from. It never leaves its home, and knows nothing of pixels. */
export class Camera {
  shot: Shot = { x: 0, y: 0, span: 1 };
  framing: Framing = { home: this.shot };
  #flight?: { from: Shot; to: Shot; began?: number };

  /** Where it is, or is going. */
  get target(): Shot {
    return this.#flight?.to ?? this.shot;
  }

  jump(shot: Shot): void {
    this.#flight = undefined;
    this.shot = this.inside(shot);
  }

  fly(shot: Shot): void {
    this.#flight = { from: this.shot, to: this.inside(shot) };
  }

  /** The shot that is `factor` times closer, with `anchor` in the same place on the screen. */
  zoomed(factor: number, anchor: Point = this.target): Shot {
    const { x, y, span } = this.target;
    const ratio = this.inside({ x, y, span: span / factor }).span / span;
    return {
      x: anchor.x + (x - anchor.x) * ratio,
      y: anchor.y + (y - anchor.y) * ratio,
      span: span * ratio,
    };
  }

  /** Moves along the flight, and says whether there is more of it. */
  advance(now: number): boolean {
    if (!this.#flight) return false;
    this.#flight.began ??= now;
    const { from, to, began } = this.#flight;
    const time = (now - began) / FLIGHT_MS;
    if (time >= 1) {
      this.jump(to);
      return false;
    }
    const eased = time * time * (3 - 2 * time);
    // The zoom is even to the eye, and the centre moves in step with the span, so that the target
    // stays in view across nine orders of magnitude.
    const span = from.span * (to.span / from.span) ** eased;
    const zooms = Math.abs(to.span - from.span) > from.span / 100;
    const way = zooms ? (span - from.span) / (to.span - from.span) : eased;
    this.shot = { x: from.x + (to.x - from.x) * way, y: from.y + (to.y - from.y) * way, span };
    return true;
  }

  inside({ x, y, span }: Shot): Shot {
    const { home, closest } = this.framing;
    const fitted = clamp(span, closest ?? 0, home.span);
    const slack = (home.span - fitted) / 2;
    return {
      x: clamp(x, home.x - slack, home.x + slack),
      y: clamp(y, home.y - slack, home.y + slack),
      span: fitted,
    };
  }
}

/** A camera's shot on a rectangle of CSS pixels. */
export class Lens {
  /** Pixels to a world unit. */
  readonly scale: number;
  readonly #down: number;

  constructor(
    readonly shot: Shot,
    yUp: boolean | undefined,
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = Math.min(width, height) / shot.span;
    this.#down = yUp ? -this.scale : this.scale;
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.width / 2 + (x - this.shot.x) * this.scale,
      y: this.height / 2 + (y - this.shot.y) * this.#down,
    };
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.shot.x + (x - this.width / 2) / this.scale,
      y: this.shot.y + (y - this.height / 2) / this.#down,
    };
  }
}
