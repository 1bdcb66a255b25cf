// The text that an author pastes. `site` is the URL of the site's folder, with its last slash.
import type { Attributes } from "../element/settings.ts";
import { fragmentOf } from "../element/settings.ts";
import type { Slots } from "./captions.ts";

/** Braces too, which a blog's template language would take for its own. */
const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replace(/[<>"{}\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const attributeList = (attributes: Record<string, string>) =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name))
    .join(" ");

const isFigure = (round: Attributes) => round.controls === "none";

/** Keeps the height that web/element/frame.css will give, until the script has arrived. */
function placeholder(round: Attributes): string {
  const waiting = "blindfold-puzzle:not(:defined)";
  const box = `${waiting}{display:flex;align-items:center;justify-content:center;container-type:inline-size}`;
  const height = isFigure(round)
    ? `${waiting}[controls=none]::before{content:"";height:min(100cqw + 128px,594px)}`
    : `${waiting}::before{content:"";height:min(100cqw + 506px,972px)}` +
      `@container (min-width:600px){${waiting}::before{height:clamp(552px,min(100cqw - 252px,60cqw + 78px),718px)} }`;
  return `<style>${box}${height}${waiting}>[slot]{display:none}</style>`;
}

/** Markdown leaves an unknown tag alone only if it has its line to itself. */
function puzzleTag(round: Attributes, fallback: string, slots: Slots): string {
  const own = Object.entries(slots).map(
    ([slot, text]) => `<p slot="${slot}">${text.split("\n").map(escaped).join("<br>")}</p>`,
  );
  return `<blindfold-puzzle ${attributeList(round)}>\n  ${[fallback, ...own].join("\n  ")}\n</blindfold-puzzle>`;
}

/**
 * The playground on this round, in the reader's own language and with all its controls. A recording
 * would make it too long for a chat, so `state` stands in for that, and for what `saved` says of it.
 */
export function link(site: string, attributes: Attributes): string {
  const { lang, theme, controls, autoplay, src, ...round } = attributes;
  if (src) delete round.saved;
  return site + fragmentOf(round);
}

/** `style` writes that attribute, given the frame's height. */
function frame(site: string, round: Attributes, title: string, style: (height: string) => string) {
  // On a phone the controls go under the board. A frame cannot grow to fit, so the screen decides.
  const height = isFigure(round) ? "min(100vw + 128px,594px)" : "clamp(580px,4000px - 500vw,860px)";
  const attributes = attributeList({
    src: `${site}embed.html${fragmentOf(round)}`,
    title,
    // For platforms that drop the style.
    width: "100%",
    height: isFigure(round) ? "594" : "760",
    loading: "lazy",
    allow: "clipboard-write",
  });
  return `<iframe ${attributes} style=${style(height)}></iframe>`;
}

export const iframeSnippet = (site: string, round: Attributes, title: string): string =>
  frame(site, round, title, (height) => `"height:${height};border:0"`);

/** MDX is JSX, where a style is an object, and where a script tag does not run after a navigation. */
export const mdxSnippet = (site: string, round: Attributes, title: string): string =>
  frame(site, round, title, (height) => `{{ height: "${height}", border: 0 }}`);

export function elementSnippet(
  site: string,
  round: Attributes,
  fallback: string,
  slots: Slots = {},
): string {
  return [
    `<script type="module" src="${escaped(site)}blindfold.js"></script>`,
    placeholder(round),
    puzzleTag(round, `<a href="${escaped(link(site, round))}">${escaped(fallback)}</a>`, slots),
  ].join("\n");
}

/** `script` is what `packedScript` gives. */
export function inlineSnippet(
  script: string,
  round: Attributes,
  fallback: string,
  slots: Slots = {},
): string {
  const puzzle = puzzleTag(round, escaped(fallback), slots);
  return `${placeholder(round)}\n${puzzle}\n\n<script>${script}</script>\n`;
}

/** Styles nothing outside the puzzle, so the whole file can be pasted into a post too. */
export function standalonePage(inline: string, title: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<div style="max-width:1000px;margin:auto">

${inline}</div>
`;
}

export function markdownSnippet(target: string, picture: string, description: string): string {
  const text = description.replace(/[\\[\]<>*_`&]/g, "\\$&");
  const url = target.replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[![${text}](${picture})](${url})`;
}
