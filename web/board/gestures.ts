// Turns pointers, the wheel and keys into taps, drags, pans and zooms.
import type { Board, Spot } from "./board.ts";
import type { Camera, Lens, Point } from "./camera.ts";

/** A pointer that strays further than this many pixels is no tap. */
const SLOP = 6;

export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

interface Target {
  element: HTMLElement;
  camera: Camera;
  board(): Board;
  lens(): Lens;
  /** The visitor has moved the camera. */
  moved(): void;
  /** The pointer is on that point of the world, or has left. */
  point(at?: Point): void;
  /** A handle has been taken, or let go. */
  hold(holding: boolean): void;
}

/** Moves a handle by the arrow key, if that is what was pressed. */
export function nudge(spot: Spot, event: KeyboardEvent, yUp?: boolean): void {
  const arrow = ARROWS[event.key];
  if (!arrow || !spot.drag) return;
  event.preventDefault();
  const stride = (spot.stride ?? 1) * (event.shiftKey ? 10 : 1);
  (spot.nudge ?? spot.drag)({
    x: spot.at.x + arrow.x * stride,
    y: spot.at.y + arrow.y * (yUp ? -stride : stride),
  });
  spot.release?.();
}

export function listen({ element, camera, board, lens, moved, point, hold }: Target): void {
  const pointers = new Map<number, Point>();
  let origin: Point = { x: 0, y: 0 };
  /** Whether the present gesture has become more than a tap. */
  let strayed = false;
  let held: { spot: Spot; grip: Point; on: Board } | undefined;

  const place = (event: MouseEvent): Point => {
    const box = element.getBoundingClientRect();
    const ratio = lens().width / box.width;
    return { x: (event.clientX - box.left) * ratio, y: (event.clientY - box.top) * ratio };
  };
  const pan = (from: Point, to: Point) => {
    const [a, b] = [lens().toWorld(from), lens().toWorld(to)];
    camera.jump({ ...camera.shot, x: camera.shot.x + a.x - b.x, y: camera.shot.y + a.y - b.y });
  };
  const zoom = (factor: number, at: Point) => {
    camera.jump(camera.shot);
    camera.jump(camera.zoomed(factor, lens().toWorld(at)));
  };

  const letGo = () => {
    if (!held) return;
    if (held.on === board()) held.spot.release?.();
    held = undefined;
    hold(false);
  };

  element.addEventListener("pointerdown", (event) => {
    const target = event.target as Element;
    if (event.button !== 0) return;
    const at = place(event);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, at);
    strayed = pointers.size > 1;
    origin = at;
    letGo();
    point(target.matches(".handle") ? undefined : lens().toWorld(at));
    if (strayed || !target.matches(".handle")) return;
    // Handles overlap on a small screen, and the one on top need not be the one that was meant.
    const away = (spot: Spot) => distance(lens().toScreen(spot.at), at);
    const spot = (board().spots?.() ?? [])
      .filter((each) => each.drag)
      .reduce((best, each) => (away(each) <= away(best) ? each : best));
    const centre = lens().toScreen(spot.at);
    held = { spot, grip: { x: centre.x - at.x, y: centre.y - at.y }, on: board() };
    hold(true);
  });

  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    const at = place(event);
    if (event.buttons === 0) point(lens().toWorld(at));
    if (!before || event.buttons === 0) return;
    if (!strayed && distance(at, origin) < (held ? 2 : SLOP)) return;
    strayed = true;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    if (held) {
      // A script may have opened another mode or case under the pointer.
      if (held.on !== board()) return;
      held.spot.drag?.(lens().toWorld({ x: at.x + held.grip.x, y: at.y + held.grip.y }));
      return;
    }
    if (camera.framing.closest === undefined) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const middle = (one: Point) =>
      other ? { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 } : one;
    pan(middle(before), middle(at));
    if (other) zoom(distance(at, other) / (distance(before, other) || 1), middle(at));
    moved();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      letGo();
    });
  }

  element.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point());

  // This runs before a spot's own button hears the click, so that a pan never spends a move.
  const click = (event: MouseEvent) => {
    const target = event.target as Element;
    if (strayed && event.detail > 0) event.stopPropagation();
    else if (target.matches("canvas"))
      board().tap?.(lens().toWorld(place(event)), { lens: lens() });
  };
  element.addEventListener("click", click, true);

  // One finger and the plain wheel belong to the page. Two fingers, and Ctrl, are ours.
  const claim = (event: Event, ours: boolean) => {
    if (!ours || camera.framing.closest === undefined) return false;
    if (event.cancelable) event.preventDefault();
    return true;
  };
  const active = { passive: false };
  element.addEventListener("touchmove", (event) => claim(event, event.touches.length > 1), active);
  const wheel = (event: WheelEvent) => {
    if (!claim(event, event.ctrlKey || event.metaKey)) return;
    zoom(2 ** Math.max(-1, Math.min(1, -event.deltaY / 60)), place(event));
    moved();
  };
  element.addEventListener("wheel", wheel, active);

  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (board().key?.(event)) {
      event.preventDefault();
      return;
    }
    // With the whole board in view there is nowhere to pan, and the arrows scroll the page.
    const pans =
      (event.target as Element).matches("canvas") && camera.shot.span < camera.framing.home.span;
    const arrow = pans ? ARROWS[event.key] : undefined;
    const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
    if (!claim(event, !!(arrow ?? factor))) return;
    if (arrow) pan({ x: arrow.x * 40, y: arrow.y * 40 }, { x: 0, y: 0 });
    if (factor) camera.fly(camera.zoomed(factor));
    moved();
  });
}
