// Folders of packed files, as web/judge/engine/download.ts reads them.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { cache } from "./tools.js";

/** @typedef {string | Uint8Array} Content */

/** @param {Content[]} parts */
function hashOf(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * The path of a folder in the user's cache, which is filled once for these inputs.
 * @param {string} name
 * @param {Content[]} inputs
 * @param {(folder: string) => Promise<void>} fill
 */
export async function cachedFolder(name, inputs, fill) {
  const folder = path.join(cache, `${name}-${hashOf(inputs)}`);
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(`${folder}-`);
  try {
    // A copy keeps the mode, and a web server runs as another user.
    await chmod(scratch, 0o755);
    await fill(scratch);
    // Another build may have got there first.
    if (!existsSync(folder)) await rename(scratch, folder);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return folder;
}

/**
 * Writes the files, gzipped, and a manifest.json that lists them.
 * @param {string} folder
 * @param {Content[]} scripts What the page imports. They are not packed.
 * @param {Record<string, Content>} contents By name.
 */
export async function writePacked(folder, scripts, contents) {
  const packing = Object.entries(contents).map(async ([name, content]) => {
    const packed = await promisify(gzip)(content);
    // Not named .gz, which some servers would unpack on the way and others not.
    const file = `${path.basename(name).replaceAll("+", "p")}.${hashOf([packed])}.bin`;
    await writeFile(path.join(folder, file), packed);
    return { name, file, bytes: packed.length };
  });
  const writing = scripts.map(async (script) => {
    const file = `script.${hashOf([script])}.js`;
    await writeFile(path.join(folder, file), script);
    return file;
  });
  const manifest = { scripts: await Promise.all(writing), files: await Promise.all(packing) };
  await writeFile(path.join(folder, "manifest.json"), JSON.stringify(manifest));
}
