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

/** Where the board is looked at from. It never leaves `home`, and knows nothing of pixels. */
export class Camera {
  shot: Shot;
  #flight?: { from: Shot; to: Shot; began?: number };

  /**
   * @param home The whole board.
   * @param closest The smallest span. Without one, the visitor cannot pan or zoom.
   * @param yUp Whether y grows upward, as in a maths book.
   */
  constructor(
    public home: Shot,
    readonly closest?: number,
    readonly yUp = false,
  ) {
    this.shot = home;
  }

  /** Where it is, or is going. */
  get target(): Shot {
    return this.#flight?.to ?? this.shot;
  }

  jump(shot: Shot): void {
    this.#flight = undefined;
    this.shot = this.#inside(shot);
  }

  fly(shot: Shot): void {
    this.#flight = { from: this.shot, to: this.#inside(shot) };
  }

  /** The shot that is `factor` times closer, with `anchor` in the same place on the screen. */
  zoomed(factor: number, anchor: Point = this.target): Shot {
    const { x, y, span } = this.target;
    const ratio = this.#inside({ x, y, span: span / factor }).span / span;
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

  #inside({ x, y, span }: Shot): Shot {
    const { home } = this;
    const fitted = clamp(span, this.closest ?? 0, home.span);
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
    yUp: boolean,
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
