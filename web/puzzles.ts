/** Each has a folder in web/, and a module in wasm/. The build bundles it by this name. */
export const puzzleNames = ["semia", "expogo", "bullseye", "tag"] as const;

export type PuzzleName = (typeof puzzleNames)[number];
