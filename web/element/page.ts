// What the element learns from the page around it. It only ever reads.
import { type Language, languageOf } from "../words/words.ts";

export function pageLanguage(element: Element): Language {
  const root = element.getRootNode();
  const tagged = element.parentElement?.closest("[lang]");
  if (tagged) return languageOf(tagged.getAttribute("lang") ?? "") ?? "en";
  if (!(root instanceof ShadowRoot)) return "en";
  return languageOf(root.host.getAttribute("lang") ?? "") ?? pageLanguage(root.host);
}

let context: OffscreenCanvasRenderingContext2D | null;

/**
 * Blogs go dark by a media query, a class or a script, and few declare `color-scheme`. What they
 * all do is turn the text light.
 */
export function pageIsDark(element: Element): boolean {
  context ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  // A canvas reads every syntax that a computed colour can have.
  context.fillStyle = getComputedStyle(element).color;
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

/** Calls back when the page's language may have changed, until `signal` aborts. */
export function watchLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const root of [document, element.getRootNode()]) {
    observer.observe(root, { attributeFilter: ["lang"], subtree: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Calls back whenever `element` comes within, or leaves, `margin` of the screen. */
export function watchDistance(
  element: Element,
  margin: string,
  signal: AbortSignal,
  changed: (within: boolean) => void,
): IntersectionObserver {
  const observer = new IntersectionObserver(
    (entries) => signal.aborted || changed(entries.at(-1)?.isIntersecting ?? false),
    { rootMargin: margin },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}
