/** Safari does not focus a control that is clicked, so the keys would go to the page and not to us. */
export function focusOnClick(root: ShadowRoot): void {
  const focus = ({ isTrusted, target }: Event) => {
    const control = (target as Element).closest<HTMLElement>("button, input");
    if (isTrusted) control?.focus({ preventScroll: true });
  };
  root.addEventListener("click", focus, { capture: true });
}
