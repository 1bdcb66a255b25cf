// The package exports these two, but its own types leave them out.
import "@custom-elements-manifest/analyzer";

declare module "@custom-elements-manifest/analyzer" {
  export const ts: {
    ScriptTarget: { Latest: number };
    ScriptKind: { TS: number };
    createSourceFile(
      name: string,
      text: string,
      target: number,
      parents: true,
      kind: number,
    ): object;
  };
  export function create(options: { modules: object[] }): object;
}
