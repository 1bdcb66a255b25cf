// The element's public interface, as the package's types and custom-elements manifest tell it.
// web/tests/package.spec.ts holds it to the element itself.
import { puzzleNames } from "./inline.js";

const union = (/** @type {string[]} */ values) => values.map((value) => `"${value}"`).join(" | ");

const PUZZLE = union(puzzleNames());
const MODE = union(["play", "watch", "explore"]);
const COUNT = "string | number";

/** @typedef {[name: string, type: string, description: string]} Row */

/** @type {Row[]} Each is a property too. */
const attributes = [
  ["puzzle", PUZZLE, "Which puzzle to show."],
  ["state", "string", "The case and its moves, as a share code. Reads as the round so far."],
  ["input", "string", "The case, in the contest's format. Counts if there is no `state`."],
  ["seed", COUNT, "The case, from a seed. Counts if there is no `state` or `input`."],
  ["friends", COUNT, "Semia: how many friends hide."],
  ["level", COUNT, "The level of a random or seeded case."],
  ["mode", MODE, "Play by hand, watch the solver, or explore."],
  ["strategy", "string", "The solver's strategy."],
  ["numbers", COUNT, "Semia: how many numbers the spirit may use."],
  ["layer", "string", "What Explore shows first."],
  ["step", COUNT, "Where Watch stands."],
  ["controls", union(["full", "none"]), "`none` makes a bare figure."],
  ["lang", "string", "`en` or `ko`. The page's language by default."],
  ["theme", union(["auto", "light", "dark"]), "`auto` follows the page."],
  ["autoplay", "boolean", "Starts Watch when it scrolls into view."],
  ["fit", "boolean", "Fills the height that the page gives it."],
];

/** @type {Row[]} */
const readOnly = [
  ["ready", "Promise<void>", "Settles when the puzzle can be played, or rejects with why not."],
  ["snapshot", "Attributes", "The attributes that make another element show the same."],
];

/** @type {[...Row, parameters?: Record<string, string>][]} The type is the result's. */
const methods = [
  ["move", "string", "Plays one move and returns the reply, or throws.", { text: "string" }],
  ["seek", "void", "Shows the round after that many moves.", { moves: "number" }],
  ["play", "void", "Runs the solver's round, in Watch."],
  ["pause", "void", "Pauses Watch."],
  ["warn", "void", "Shows a message of the page's own.", { message: "string" }],
  [
    "drawBoard",
    "void",
    "Draws the board as it stands, `side` CSS pixels square.",
    { context: "CanvasRenderingContext2D", side: "number" },
  ],
];

/** @type {Row[]} The type is the detail's. */
const events = [
  ["verdict", "VerdictDetail", "The round has ended."],
  ["roundmove", "MoveDetail", "A move was played."],
  ["roundchange", "RoundDetail", "The round, or what is shown of it, has changed."],
];

const details = {
  VerdictDetail: `{ verdict: "AC" | "WA"; message: string; mode: ${MODE} }`,
  MoveDetail: "{ move: string; reply: string }",
  RoundDetail: `{ puzzle: ${PUZZLE}; level: number }`,
};

const cssProperties = {
  background: "The frame's colour.",
  board: "The board's colour.",
  text: "The text's colour.",
  muted: "The colour of secondary text.",
  border: "The colour of lines.",
  accent: "The colour of the main action and the chosen option.",
  ...Object.fromEntries([1, 2, 3, 4].map((n) => [`quadrant-${n}`, `Quadrant ${n}'s colour.`])),
  font: "The font family.",
  radius: "The radius of the frame's corners.",
};

function types() {
  const member = (/** @type {string} */ code, /** @type {string} */ description) =>
    `  /** ${description} */\n  ${code};`;
  const members = [
    ...attributes.map(([name, type, text]) => member(`${name}: ${type}`, text)),
    ...readOnly.map(([name, type, text]) => member(`readonly ${name}: ${type}`, text)),
    ...methods.map(([name, type, text, parameters = {}]) => {
      const list = Object.entries(parameters).map((parameter) => parameter.join(": "));
      return member(`${name}(${list.join(", ")}): ${type}`, text);
    }),
  ];
  return `export type Attributes = Partial<Record<${union(attributes.map(([name]) => name))}, string>>;
${Object.entries(details)
  .map(([name, shape]) => `export interface ${name} ${shape}`)
  .join("\n")}

export declare class BlindfoldPuzzle extends HTMLElement {
${members.join("\n")}
}

declare global {
  interface HTMLElementTagNameMap {
    "blindfold-puzzle": BlindfoldPuzzle;
  }
  interface GlobalEventHandlersEventMap {
${events.map(([name, detail]) => `    ${name}: CustomEvent<${detail}>;`).join("\n")}
  }
}
`;
}

function manifest() {
  const typed = (/** @type {Row} */ [name, text, description]) => ({
    name,
    type: { text },
    description,
  });
  const declaration = { name: "BlindfoldPuzzle", module: "dist/blindfold.js" };
  const element = {
    kind: "class",
    name: declaration.name,
    tagName: "blindfold-puzzle",
    customElement: true,
    description: "A contest puzzle to play, watch or explore.",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: attributes.map((row) => ({ ...typed(row), fieldName: row[0] })),
    members: [
      ...attributes.map((row) => ({ kind: "field", ...typed(row), attribute: row[0] })),
      ...readOnly.map((row) => ({ kind: "field", ...typed(row), readonly: true })),
      ...methods.map(([name, text, description, parameters = {}]) => ({
        kind: "method",
        name,
        description,
        parameters: Object.entries(parameters).map(([name, text]) => ({ name, type: { text } })),
        return: { type: { text } },
      })),
    ],
    events: events.map(([name, detail, text]) => typed([name, `CustomEvent<${detail}>`, text])),
    slots: [{ name: "", description: "Shown until the puzzle has loaded, or if it cannot." }],
    cssProperties: Object.entries(cssProperties).map(([name, description]) => ({
      name: `--blindfold-${name}`,
      description,
    })),
  };
  const exports = [
    { kind: "js", name: element.name, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  const module = { kind: "javascript-module", path: declaration.module };
  return { schemaVersion: "2.1.0", modules: [{ ...module, declarations: [element], exports }] };
}

/** @returns {import("vite").Plugin} */
export function describeInterface() {
  return {
    name: "describe-interface",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "blindfold.d.ts", source: types() });
      const source = JSON.stringify(manifest(), undefined, 2);
      this.emitFile({ type: "asset", fileName: "custom-elements.json", source });
    },
  };
}
