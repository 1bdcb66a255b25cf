import type { Framing, Point } from "./camera.ts";
import type { Pen } from "./pen.ts";

/** Something on the board to press or drag. It gets a real button, at least 44 px square. */
export interface Spot {
  label: string;
  at: Point;
  /** Its side in world units, if that is more than 44 px. */
  size?: number;
  disabled?: boolean;
  press?(): void;
  /** Makes it a handle, which also moves with the arrow keys. */
  drag?(to: Point): void;
  /** What an arrow key does, if not the same as a drag. */
  nudge?(to: Point): void;
  /** World units that an arrow key moves it, if not one. With Shift it is ten times as far. */
  stride?: number;
  release?(): void;
}

/** What a stage shows. Points are in world units. */
export interface Board {
  framing(): Framing;
  draw(pen: Pen): void;
  /** Finishes at once what it would work out over the next frames. */
  complete?(): void;
  /** The board in words, for those who cannot see it. */
  describe(): string;
  /** Milliseconds that `Pen.progress` takes. It starts over for a new board, or when this changes. */
  motion?(): number;
  /** Whether to draw again as `Pen.pointer` moves. */
  followsPointer?: boolean;
  /** Whether the next thing to do is on the board, so that it gets the focus when a control goes away. */
  isNext?(): boolean;
  spots?(): Spot[];
  /** What the zoom button closes in on, if not the middle. */
  focus?(): Point;
  /** A click or tap that was neither on a spot nor part of a pan or pinch. */
  tap?(at: Point, pen: Pick<Pen, "lens">): void;
  /** A key pressed on the board. Gives true if it meant something. */
  key?(event: KeyboardEvent): boolean;
}
