import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/** A failure whose message says what to do, so that it needs no stack trace. */
export class Advice extends Error {}

process.on("uncaughtException", (error) => {
  console.error(error instanceof Advice ? `\n✗ ${error.message}` : error);
  process.exit(1);
});

/**
 * The path of the first of these programs that is on the PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/**
 * Runs a program in the project's root, with its output on ours.
 * @param {string} title What the step does.
 * @param {string[]} command
 * @param {{env?: NodeJS.ProcessEnv, advice?: string}} [options] `advice` is shown if it fails.
 * @returns {Promise<void>}
 */
export function run(title, [program = "", ...words], { env, advice } = {}) {
  console.error(`▸ ${title}`);
  return new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ cause) =>
      reject(new Advice(`${title} failed (${cause}). ${advice ?? "The output above says why."}`));
    // Standard output is for results: `npm pack --json` runs the build, and reads it.
    spawn(program, words, { cwd: root, env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] })
      .on("error", (error) => fail(error.message))
      .on("exit", (status, signal) =>
        status === 0 ? resolve() : fail(signal ?? `status ${status}`),
      );
  });
}

/**
 * The path of a program that an npm package brings.
 * @param {string} name
 */
export const npmTool = (name) => path.join(root, "node_modules/.bin", name);
