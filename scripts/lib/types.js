// What the package tells editors about the element, taken from its source.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { puzzleNames } from "../../web/puzzles.ts";
import { npmTool, root } from "./run.js";

/** @param {string[]} words */
const tsc = (...words) =>
  execFileSync(npmTool("tsc"), words, { cwd: root, encoding: "utf8" }).trim();

/**
 * tsc declares every file that the element loads. Only those that its public types name are kept.
 * @param {string} folder
 */
function writeDeclarations(folder) {
  const all = path.join(root, "build/types");
  rmSync(all, { recursive: true, force: true });
  tsc("--project", "scripts/tsconfig.types.json");
  const named = tsc("--ignoreConfig", "--listFilesOnly", path.join(all, "blindfold.d.ts"));
  for (const file of named.split("\n").filter((each) => each.startsWith(all))) {
    cpSync(file, path.join(folder, path.relative(all, file)));
  }
}

function manifest() {
  const union = (/** @type {readonly string[]} */ values) =>
    values.map((value) => `"${value}"`).join(" | ");
  /** @type {Record<string, string>} An editor completes values only from a type that lists them. */
  const spelledOut = { PuzzleName: union(puzzleNames) };
  // As blindfold.js has it: the class, and its definition under the tag.
  const element = readFileSync(path.join(root, "web/element/element.ts"), "utf8");
  const source = `${element}\ncustomElements.define("blindfold-puzzle", BlindfoldPuzzle);`;
  const { ScriptTarget, ScriptKind } = ts;
  const module = ts.createSourceFile(
    "dist/blindfold.js",
    source,
    ScriptTarget.Latest,
    true,
    ScriptKind.TS,
  );
  // The analyzer also lists private fields, and the variable in `new CustomEvent(type)`.
  const isDocumented = (/** @type {{description?: string, privacy?: string}} */ each) =>
    each.description && each.privacy !== "private";
  return JSON.stringify(
    create({ modules: [module] }),
    (key, value) => {
      if (key === "members" || key === "events") return value.filter(isDocumented);
      return (key === "text" && spelledOut[value]) || value;
    },
    2,
  );
}

/** @returns {import("vite").Plugin} */
export function packageTypes() {
  return {
    name: "package-types",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "custom-elements.json", source: manifest() });
    },
    writeBundle: ({ dir = "" }) => writeDeclarations(path.join(dir, "types")),
  };
}
