// The modules that scripts/lib/bundles.js writes.

declare module "virtual:puzzle-folders" {
  /** The way from the importing file to the site's root. The paths below start there. */
  export const root: string;
  /** The file of web/recording/download.ts. */
  export const downloader: string;
  export interface Folder {
    path: string;
    wasm: string;
    /** By a source file's name, such as "ko": its script in `path`, then those that it imports. */
    parts: Record<string, string[]>;
  }
  /** The lean one has nothing that reads a recording. */
  export const folders: Record<import("../puzzles.ts").PuzzleName, Record<"lean" | "full", Folder>>;
}

declare module "virtual:puzzle-bundles" {
  export const bundles: Record<
    import("../puzzles.ts").PuzzleName,
    () => Promise<import("./bundled.ts").Bundle>
  >;
}
