import type { Game } from "./contract.ts";

/**
 * One press does one thing. A held Enter does not repeat, and in Play the second half of a double tap
 * does nothing on the board, or on a control that the first half has put under the finger. A press
 * that brings on another scene also brings its board into view.
 */
export function guardPresses(root: HTMLElement, game: Game): void {
  root.addEventListener("keydown", (event) => {
    const onButton = event.target instanceof HTMLButtonElement;
    if (event.repeat && event.key === "Enter" && onButton && game.state.mode === "play")
      event.preventDefault();
  });

  let pressed: { control?: Element; text?: string; x: number; y: number } = { x: 0, y: 0 };
  const clicked = (event: MouseEvent) => {
    const control = (event.target as Element).closest("button, canvas");
    if (!control || !root.contains(control)) return;
    const { mode, scene, outcome } = game.state;
    const same = control === pressed.control && control.textContent === pressed.text;
    const doubled = event.detail > 1 && Math.hypot(event.x - pressed.x, event.y - pressed.y) < 24;
    pressed = { control, text: control.textContent, x: event.x, y: event.y };
    if (mode === "play" && doubled && (control.closest(".stage") || !same)) {
      event.stopPropagation();
      return;
    }
    setTimeout(() => {
      const ended = mode === "play" && !outcome && game.state.outcome;
      if (game.state.scene !== scene || ended)
        root.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
    });
  };
  root.addEventListener("click", clicked, true);
}
