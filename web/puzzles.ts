/** Every puzzle's folder. Nothing in one is downloaded until that puzzle is shown. */
export const puzzles = {
  semia: () => import("./semia/index.ts"),
  expogo: () => import("./expogo/index.ts"),
  bullseye: () => import("./bullseye/index.ts"),
  tag: () => import("./tag/index.ts"),
};

export type PuzzleName = keyof typeof puzzles;

export const puzzleNames = Object.keys(puzzles) as PuzzleName[];
