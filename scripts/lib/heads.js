// What the build adds to the pages' heads.
import path from "node:path";
import { headScript } from "./bundles.js";
import { Advice } from "./run.js";

/** Most chats show a picture only from a whole URL, which the build has to be told. */
function previewPicture() {
  const site = process.env.SITE_URL;
  if (!site) return "preview.png";
  if (!/^https?:\/\//.test(site) || !URL.canParse(site)) {
    throw new Advice(`SITE_URL should look like https://example.com/blindfold/, not "${site}".`);
  }
  return new URL("preview.png", site.replace(/\/?$/, "/")).href;
}

/**
 * The tags from which a chat makes a link's preview.
 * @param {string} html
 */
function previewTags(html) {
  const properties = {
    "og:title": html.match(/<title>(.*)<\/title>/)?.[1],
    "og:description": html.match(/<meta name="description" content="(.*)">/)?.[1],
    "og:image": previewPicture(),
  };
  return [
    ...Object.entries(properties).map(([property, content]) => ({ property, content })),
    { name: "twitter:card", content: "summary_large_image" },
  ].map((attrs) => ({ tag: "meta", attrs, injectTo: /** @type {const} */ ("head") }));
}

/** @returns {import("vite").Plugin} */
export function pageHeads() {
  return {
    name: "page-heads",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      async handler(html, { filename }) {
        const page = path.basename(filename, ".html");
        const tags = page === "embed" ? [] : previewTags(html);
        if (page === "editorial") return tags;
        // An inline script waits for any stylesheet before it, so this goes ahead of them.
        const script = `</title><script>${await headScript(page === "index")}</script>`;
        return { html: html.replace("</title>", () => script), tags };
      },
    },
  };
}
