/** Any smaller and the words could not be read, so the panel scrolls instead. */
const SMALLEST = 0.5;

/** Under `fit`, scales the element down until its panel needs no scroll bar. */
export class Fit {
  readonly #box: HTMLElement;
  readonly #sizes = new ResizeObserver(() => this.shrink(true));
  #wanted = false;

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  set wanted(wanted: boolean) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) this.#sizes.observe((this.#box.getRootNode() as ShadowRoot).host);
    else this.#sizes.disconnect();
  }

  /** Unless it starts `afresh` it never grows again, so that the controls do not move with every caption. */
  shrink(afresh: boolean): void {
    if (!this.#wanted) return;
    const { style } = this.#box;
    const panel = this.#box.querySelector(".panel");
    let scale = (!afresh && Number(style.getPropertyValue("--scale"))) || 1;
    const cramped = () =>
      panel && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
    for (; ; scale -= 1 / 32) {
      style.setProperty("--scale", String(scale));
      if (scale <= SMALLEST || !cramped()) return;
    }
  }
}
