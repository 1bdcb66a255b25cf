// What can be told from a source's words alone.

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const STRING = /R"([^(\s]{0,16})\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const NUMBER = /\.?\d[\w.']*/;
/** It ends with its line, unlike a type in the code. */
const DEFINED_TYPE = /#[ \t]*define[ \t]+\w+(?:[ \t]+(?:long|int|unsigned|signed|double)\b)+/;
const INTEGER_TYPE = /(?:(?:long|int|unsigned|signed|const|double)\b\s*)+/;
const TOKEN = new RegExp(
  [COMMENT, STRING, NUMBER, DEFINED_TYPE, INTEGER_TYPE, /\w+/].map((part) => part.source).join("|"),
  "g",
);

export function catchesExceptions(source: string): boolean {
  return source.match(TOKEN)?.includes("catch") ?? false;
}

function widenToken(token: string): string {
  if (/^\/[/*]/.test(token)) return token;
  if (token.startsWith('"')) return token.replace(/(%[-+ #0*\d.]*)l(?=[diouxX])/g, "$1ll");
  if (/^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i.test(token)) return token.replace(/l/i, "LL");
  if (/^(__builtin_(clz|ctz|ffs|popcount|parity)|ato|(sto|strto)u?)l$/.test(token)) {
    return `${token}l`;
  }
  if (/^(labs|lround|lrint)$/.test(token)) return `l${token}`;
  if (/^U?LONG_(MIN|MAX)$/.test(token)) return token.replace("LONG", "LLONG");
  const isLoneLong = token.match(/\blong\b/g)?.length === 1 && !/^R"|\bdouble\b/.test(token);
  return isLoneLong ? token.replace(/\blong\b/, "long long") : token;
}

/**
 * The source with `long long` wherever it means `long`, which has 32 bits here and 64 on a contest's
 * machine. The lines stay where they were.
 */
export function widenLong(source: string): string {
  return source.replace(TOKEN, widenToken);
}
