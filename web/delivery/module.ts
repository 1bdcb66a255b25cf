// module/blindfold.js: what a user's own bundler imports.
import { bundles } from "virtual:puzzle-bundles";
import { puzzleNames } from "../puzzles.ts";
import { download } from "../recording/download.ts";
import { bundled } from "./bundled.ts";
import { register } from "./register.ts";

export { BlindfoldPuzzle } from "../element/element.ts";

for (const name of puzzleNames) register(name, bundled(bundles[name]), download);
