export type SourceLanguage = "cpp" | "python" | "java";
/** Those that the tab can run. */
export type TabLanguage = Exclude<SourceLanguage, "java">;

export const fileNames = { cpp: "solution.cpp", python: "solution.py", java: "Main.java" };

/** Characters. A source has shown its language long before. */
const ENOUGH = 1 << 16;

/** What one language has and those after it have not. */
const SIGNS = [
  ["java", /^import java[.x]|\bstatic void main ?\( ?(final )?String/m],
  [
    "cpp",
    /^[ \t]*(# ?include ?[<"]|#(define|pragma) \w|using namespace \w+;|\w+ main ?\(.*\)\s*\{)/m,
  ],
  [
    "python",
    /^[ \t]*(def \w+\(|import \w|from [\w.]+ import |(for|while) .*:$)|^\w+ = [^;\n]*$|\b(print|input)\(/m,
  ],
] as const;

/** Nothing if the source shows no sign of one. */
export function languageOf(source: string): SourceLanguage | undefined {
  const start = source.slice(0, ENOUGH);
  return SIGNS.find(([, sign]) => sign.test(start))?.[0];
}

export function languageOfFile(name: string): TabLanguage {
  return /\.py\w?$/i.test(name) ? "python" : "cpp";
}
