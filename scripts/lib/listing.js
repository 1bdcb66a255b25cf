// Cuts functions out of C++ source and highlights them, for the editorial.
import { cppLanguage } from "@codemirror/lang-cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";

const escaped = (/** @type {string} */ text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/**
 * The definition of a function at namespace scope, with the comment above it. It relies on
 * clang-format: a definition starts in the first column, and ends there or on its first line.
 * @param {string} source
 * @param {string} name As the definition spells it, such as "Beacon::pack".
 * @returns {string | undefined}
 */
export function cutFunction(source, name) {
  const above = String.raw`(?:(?://|template ).*\n)*`;
  const head = String.raw`\w[^\n(]* ${name}\([^;{]*\{`;
  const body = String.raw`.*\}|\n(?:(?: .*)?\n)*\}`;
  return source.match(new RegExp(`^${above}${head}(?:${body})$`, "m"))?.[0];
}

/**
 * @param {string} code C++
 * @returns {string} HTML whose text is `code`, with tokens in spans of the classes "tok-…".
 */
export function highlighted(code) {
  let html = "";
  highlightCode(
    code,
    cppLanguage.parser.parse(code),
    classHighlighter,
    (text, classes) => {
      const plain = !classes || /punctuation|operator|variableName|propertyName/.test(classes);
      html += plain ? escaped(text) : `<span class="${classes}">${escaped(text)}</span>`;
    },
    () => {
      html += "\n";
    },
  );
  return html;
}
