import { html, render } from "lit/html.js";
import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { Markup } from "../ui/controls.ts";
import { button, icons, segments, select } from "../ui/controls.ts";
import type { Language } from "../words/words.ts";
import "./share.css";
import { Sharing } from "./sharing.ts";
import { elementSnippet, iframeSnippet, link, markdownSnippet, mdxSnippet } from "./snippets.ts";
import { preview } from "./voice.ts";

const selectAll = (event: Event) => (event.target as HTMLInputElement).select();

/** Opens the Share dialog on the element's round. `name` is the puzzle's, in `lang`. */
export async function openShare(element: BlindfoldPuzzle, name: string, lang: Language) {
  // A puzzle that could not load says so itself. One that only refused a link still has a round.
  await element.ready.catch(() => {});
  if (!element.shadowRoot?.querySelector("canvas")) return;
  element.pause();
  const dialog = document.createElement("dialog");
  const sharing: Sharing = new Sharing(element, name, lang, () =>
    render(contents(sharing, dialog), dialog),
  );
  dialog.className = "share";
  dialog.ariaLabel = sharing.t("heading");
  dialog.setAttribute("closedby", "any");
  await sharing.open();
  // A double click can ask twice while this code downloads.
  if (document.querySelector("dialog.share[open]")) return;
  const refresh = () => sharing.refresh();
  element.addEventListener("roundchange", refresh);
  dialog.onclose = () => {
    element.removeEventListener("roundchange", refresh);
    element.removeAttribute("theme");
    sharing.filming?.stop.abort();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
}

function contents(sharing: Sharing, dialog: HTMLDialogElement): Markup {
  const { t, way, notice } = sharing;
  const ways = sharing.ways.map((each) => [each, t(each)] as const);
  return html` <div class="row top">
      <h2>${t("heading")}</h2>
      ${button(t("close"), () => dialog.close(), { icon: icons.close })}
    </div>
    ${preview(sharing)}
    <div class="way">
      <div class="row">
        ${segments(t("ways"), ways, way, (chosen) => sharing.change({ way: chosen }))}
      </div>
      <p>${t(`about.${way}`, sharing.pictureName)}</p>
      ${options(sharing)} ${wayOut(sharing, dialog)}
    </div>
    <div class="address">
      ${sharing.local ? siteField(sharing) : ""}${linkField(sharing, dialog)}
    </div>
    <p role="status" class=${notice?.bad ? "bad" : "good"}>${notice?.text}</p>
    ${sharing.studio}`;
}

function options(sharing: Sharing): Markup {
  const option = (name: "figure" | "autoplay") => {
    const toggle = () => sharing.change({ [name]: !sharing[name] });
    return html`<label class="row option"
      ><input
        type="checkbox"
        .checked=${sharing[name]}
        @change=${toggle}
      />${sharing.t(name)}</label
    >`;
  };
  const { t, element, snapshot, way } = sharing;
  const themes = (["auto", "light", "dark"] as const).map(
    (name) => [name, t(`theme.${name}`)] as const,
  );
  const theme = select(t("theme"), themes, element.theme, (name) => {
    element.theme = name;
  });
  const live = way !== "picture" && snapshot.mode !== "play";
  return html`<div class="options">
    ${live ? option("figure") : ""}${live && snapshot.mode === "watch" ? option("autoplay") : ""}${theme}
  </div>`;
}

/** The chosen way's code. Nothing while it would lead to this machine. */
function snippet(sharing: Sharing): string {
  const { t, way, site, round, name, pictureName, slots } = sharing;
  if ("fault" in site) return "";
  if (way === "iframe") return iframeSnippet(site.folder, { ...slots, ...round }, t("title", name));
  if (way === "mdx") return mdxSnippet(site.folder, { ...slots, ...round }, t("title", name));
  if (way === "element") return elementSnippet(site.folder, round, t("fallback", name), slots);
  return markdownSnippet(link(site.folder, sharing.snapshot), pictureName, t("fallback", name));
}

function wayOut(sharing: Sharing, dialog: HTMLDialogElement): Markup {
  const { t, way } = sharing;
  if (way === "file") {
    const save = button(t("saveFile"), () => sharing.saveFile(), { kind: "primary" });
    const { src } = sharing.snapshot;
    const copy = button(t("copyHtml"), () => sharing.copyInline());
    const recording = src && button(t("saveRecording"), () => sharing.saveRecording(src));
    return html`<div class="row">${save}${copy}${recording}</div>`;
  }
  const text = snippet(sharing);
  const markdown = way === "picture";
  const copy = button(
    t(markdown ? "copyMarkdown" : way === "mdx" ? "copyMdx" : "copyHtml"),
    () => sharing.copy(text, dialog.querySelector<HTMLTextAreaElement>("textarea[readonly]")),
    { kind: markdown ? "" : "primary", disabled: !text },
  );
  return html` ${markdown ? pictureButtons(sharing) : ""}
    <textarea
      readonly
      rows="2"
      aria-label=${t(markdown ? "markdown" : way === "mdx" ? way : "html")}
      placeholder=${t("needsSite")}
      .value=${text}
      @focus=${selectAll}
    ></textarea>
    <div class="row">${copy}</div>`;
}

function pictureButtons(sharing: Sharing): Markup {
  const { t, filming } = sharing;
  const png = button(t("savePng"), () => sharing.savePng(), { kind: "primary" });
  // One button for both, so that the focus stays on it.
  const gif = button(t(filming ? "cancel" : "saveGif"), () =>
    filming ? filming.stop.abort() : sharing.saveGif(),
  );
  return html` <div class="row">
      ${png}${gif}
      ${filming ? html`<progress aria-label=${t("filming")} max=${filming.total} value=${filming.done}></progress>` : ""}
    </div>
    ${sharing.snapshot.mode === "play" ? html`<p class="aside">${t("spoiler")}</p>` : ""}`;
}

function siteField(sharing: Sharing): Markup {
  const { t, site } = sharing;
  const fault = "fault" in site ? site.fault : undefined;
  const wrong = fault !== undefined && fault !== "siteMissing";
  const typed = (event: Event) =>
    sharing.change({ typedSite: (event.target as HTMLInputElement).value });
  return html` <label for="share-site">${t("site")}</label>
    <input
      id="share-site"
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      placeholder="https://you.github.io/blindfold/"
      aria-describedby="share-fault"
      aria-invalid=${wrong}
      .value=${sharing.typedSite}
      @input=${typed}
    />
    <p id="share-fault" class="aside ${wrong ? "bad" : ""}" ?hidden=${!fault}>
      ${fault && t(fault)}
    </p>`;
}

function linkField(sharing: Sharing, dialog: HTMLDialogElement): Markup {
  const { t, site } = sharing;
  if ("fault" in site) return "";
  const text = link(site.folder, sharing.snapshot);
  const { src, puzzle } = sharing.snapshot;
  const leftOut = [
    ...(src ? ([puzzle === "semia" ? "noGrid" : "noRecording"] as const) : []),
    ...(Object.keys(sharing.slots).length > 0 ? (["noCaptions"] as const) : []),
  ];
  const copy = () => sharing.copy(text, dialog.querySelector<HTMLInputElement>(".link input"));
  return html`<div class="row link">
    <input
      readonly
      aria-label=${t("link")}
      .value=${text}
      @focus=${selectAll}
    />${button(t("copyLink"), copy)}
  </div>
  ${leftOut.length > 0 ? html`<p class="aside">${leftOut.map((key) => t(key)).join(" ")}</p>` : ""}`;
}
