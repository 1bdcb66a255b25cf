/**
 * Runs a render. If that removes or disables the control that had the focus, or asks a question, the
 * focus goes to the next thing to do, so that a keyboard player is not thrown back to the top of the
 * page. Focus that is elsewhere is never taken.
 */
export function keepingFocus(root: HTMLElement, render: () => void): void {
  const find = (selector: string) => root.querySelector<HTMLElement>(selector);
  const [focused, asked] = [find(":focus"), find(".question")];
  render();
  const answer = asked ? null : find(".question .next");
  if (!answer && (!focused || (focused.isConnected && !focused.matches(":disabled")))) return;
  (answer ?? find(".next:not(:disabled)") ?? find(".caption"))?.focus({ preventScroll: !answer });
}
