/**
 * Runs a render. If that removes or disables the control that had the focus, the focus goes to the
 * next thing to do, so that a keyboard player is not thrown back to the top of the page. Focus that
 * is elsewhere is never taken.
 */
export function keepingFocus(root: HTMLElement, render: () => void): void {
  const focused = root.querySelector(":focus");
  render();
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  const next =
    root.querySelector<HTMLElement>(".next:enabled") ?? root.querySelector<HTMLElement>(".caption");
  next?.focus({ preventScroll: true });
}
