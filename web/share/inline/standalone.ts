// The script of a self-contained file. In its build, only one line of puzzles.ts leads anywhere.
import { type PuzzleName, puzzles } from "../../puzzles.ts";

declare const OWN_PUZZLE: PuzzleName;

// A post may hold several of these. The first defines the element, and the rest add to its table.
const TABLE = Symbol.for("blindfold.puzzles");
const page = globalThis as { [TABLE]?: typeof puzzles };
page[TABLE] ??= puzzles;
Object.assign(page[TABLE], { [OWN_PUZZLE]: puzzles[OWN_PUZZLE] });

// If the post also has the hosted script, which knows every puzzle, that one gets there first.
const define = () => import("../../blindfold.ts");
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", define);
else void define();
