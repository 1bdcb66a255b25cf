/** Any smaller and the words could not be read, so the panel scrolls instead. */
const SMALLEST = 0.5;

/**
 * Under `fit`, scales the element down until its panel needs no scroll bar. Unless it starts
 * `afresh` it never grows again, so that the controls do not move with every caption.
 */
export function shrinkToFit(box: HTMLElement, afresh: boolean): void {
  const panel = box.querySelector(".panel");
  let scale = (!afresh && Number(box.style.getPropertyValue("--scale"))) || 1;
  const cramped = () =>
    panel && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
  for (; ; scale -= 1 / 32) {
    box.style.setProperty("--scale", String(scale));
    if (scale <= SMALLEST || !cramped()) return;
  }
}
