// Pointing at a term in the prose rings it in its section's figure.
//
// A term's `data-lights` is a value for the element's `highlight`, in which a friend's letter, or S
// for Semia, stands for that piece, wherever it has been dragged to. Before a row and a column, the
// piece is the opposite corner of a rectangle.

/** A piece is drawn this many cells wide on each side of its own. */
const REACH = 6;

/** A piece says where it is in its accessible name. Semia comes after the friends. */
function placeOf(puzzle: Element, letter: string): number[] {
  const pieces = [...(puzzle.shadowRoot?.querySelectorAll(".handle") ?? [])];
  const piece = pieces.at(letter === "S" ? -1 : "ABCDEFGHI".indexOf(letter));
  return piece?.getAttribute("aria-label")?.match(/\d+/g)?.slice(0, 2).map(Number) ?? [];
}

function resolved(puzzle: Element, mark: string): string {
  const [first = "", ...corner] = mark.trim().split(" ");
  if (!/[A-Z]/.test(first)) return mark;
  const place = placeOf(puzzle, first);
  if (corner.length > 0) return [...place, ...corner].join(" ");
  return [-REACH, REACH].flatMap((step) => place.map((line) => line + step)).join(" ");
}

let lit: HTMLElement | null = null;

const figureOf = (term: Element) => term.closest("section")?.querySelector("blindfold-puzzle");

function light(term: HTMLElement | null): void {
  if (lit) figureOf(lit)?.removeAttribute("highlight");
  lit?.classList.remove("lit");
  lit = term;
  const puzzle = term && figureOf(term);
  if (!puzzle) return;
  term.classList.add("lit");
  const marks = (term.dataset.lights ?? "").split(",").map((mark) => resolved(puzzle, mark));
  puzzle.setAttribute("highlight", marks.filter(Boolean).join(", "));
}

function point(event: PointerEvent | FocusEvent): void {
  if (!(event.target instanceof Element)) return;
  const term = event.target.closest<HTMLElement>("[data-lights]");
  // A finger has to scroll from a term to its figure, so only a touch of the figure puts it out.
  const scrolls = "pointerType" in event && event.pointerType === "touch";
  if (!term && scrolls && !event.target.matches("blindfold-puzzle")) return;
  // The page may scroll under a resting mouse while the keyboard is on a term.
  light(term ?? document.querySelector("[data-lights]:focus-visible"));
}

addEventListener("pointerover", point);
addEventListener("focusin", point);
