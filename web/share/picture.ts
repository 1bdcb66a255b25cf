import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { Sign } from "../player/legend.ts";

/** In CSS pixels: the size that boards are designed for. */
export const SIDE = 440;
const MARGIN = 12;
const LINE = 19;
const FONT_SIZE = 14;

/** A word, or a legend's glyph, and where it stands under the board. */
interface Placed extends Sign {
  x: number;
  line: number;
}

/** What stands under the board. */
export interface Notes {
  legend: Sign[];
  caption: string;
}

export const notesOf = ({ player }: BlindfoldPuzzle, caption = ""): Notes => ({
  legend: player.scene.signs?.() ?? [],
  caption,
});

/** Draws pictures of one element, in its colours, with `scale` dots to a CSS pixel. */
export class Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly #element: BlindfoldPuzzle;
  readonly #theme: CSSStyleDeclaration;
  readonly #height: number;

  /** It has room for the longest of `notes`. */
  constructor(element: BlindfoldPuzzle, scale: number, notes: Notes[]) {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("No canvas");
    this.context = context;
    this.#element = element;
    this.#theme = getComputedStyle(element.player.host.frame);
    const lines = Math.max(...notes.map((each) => (this.#placed(each).at(-1)?.line ?? -1) + 1));
    this.#height = SIDE + (lines && 2 * MARGIN + lines * LINE);
    Object.assign(canvas, { width: SIDE * scale, height: Math.ceil(this.#height * scale) });
    context.scale(scale, scale);
  }

  /** `done` is how much of a bar to draw under the board, from 0 to 1. */
  draw(notes: Notes, done = 0): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(0, 0, SIDE, SIDE);
    context.clip();
    this.#element.drawBoard(context, SIDE);
    context.restore();
    this.#ink("paper").fillRect(0, SIDE, SIDE, this.#height);
    this.#ink("accent").fillRect(0, SIDE, SIDE * done, 2);
    for (const { text, colour = "ink", alpha, x, line } of this.#placed(notes))
      this.#ink(colour, alpha).fillText(text, x, SIDE + MARGIN + FONT_SIZE + line * LINE);
    context.globalAlpha = 1;
  }

  #ink(colour: string, alpha = 1): CanvasRenderingContext2D {
    const fillStyle = this.#theme.getPropertyValue(`--${colour}`);
    return Object.assign(this.context, { fillStyle, globalAlpha: alpha });
  }

  /** The legend, and from a new line the caption. */
  #placed({ legend, caption }: Notes): Placed[] {
    const { context } = this;
    context.font = `${FONT_SIZE}px ${this.#theme.getPropertyValue("--font")}`;
    const placed: Placed[] = [];
    let [x, line] = [MARGIN, 0];
    const put = (word: Sign, together = word.text) => {
      if (x > MARGIN && x + context.measureText(together).width > SIDE - MARGIN)
        [x, line] = [MARGIN, line + 1];
      placed.push({ ...word, x, line });
      x += context.measureText(`${word.text} `).width;
    };
    const words = (text: string) => text.match(/\S+/g) ?? [];
    for (const { glyph, ...sign } of legend) {
      if (glyph) put({ ...sign, text: glyph }, `${glyph} ${words(sign.text)[0]}`);
      for (const text of words(sign.text)) put({ text, colour: "soft" });
      x += 8;
    }
    if (placed.length > 0) [x, line] = [MARGIN, line + 1];
    for (const text of words(caption)) put({ text });
    return placed;
  }
}

/** Just what the visitor sees, so that a round in play keeps its secret. */
export function pictureOf(element: BlindfoldPuzzle, caption?: string): HTMLCanvasElement {
  const notes = notesOf(element, caption);
  const sheet = new Sheet(element, 2, [notes]);
  sheet.draw(notes);
  return sheet.context.canvas;
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG")))),
  );
}
