// standalone/<puzzle>.js: the element and one puzzle in a single file.
import { bundles } from "virtual:puzzle-bundles";
import type { PuzzleName } from "../puzzles.ts";
import { download } from "../recording/download.ts";
import { bundled } from "./bundled.ts";
import { register } from "./register.ts";

declare const OWN_PUZZLE: PuzzleName;

export const source = bundled(bundles[OWN_PUZZLE]);
register(OWN_PUZZLE, source, download);
