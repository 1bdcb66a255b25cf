import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { Attributes } from "../element/settings.ts";
import { recordOf } from "../element/sync.ts";
import { fetchRecording, inlineSrc, isInline } from "../recording/src.ts";
import { create } from "../ui/create.ts";
import { offerDownload } from "../ui/download.ts";
import type { Language, Words } from "../words/words.ts";
import { captionShown, type Slots, slotsFor, stepSlot, write } from "./captions.ts";
import { filmSolve } from "./gif.ts";
import { packedScript } from "./packed.ts";
import { pictureOf, pngOf } from "./picture.ts";
import { isLoopback, loadSite, type Site, saveSite, siteFrom } from "./site.ts";
import { inlineSnippet, standalonePage } from "./snippets.ts";
import { type Key, shareWords } from "./words.ts";

export type Way = "iframe" | "mdx" | "element" | "file" | "picture";

/** One opening of the dialog: the element's round, the author's choices, and the exports. */
export class Sharing {
  readonly t: Words<Key>;
  readonly local = isLoopback(location);
  readonly ways: Way[] = this.local
    ? ["file", "iframe", "element", "mdx", "picture"]
    : ["iframe", "element", "file", "mdx", "picture"];
  snapshot!: Attributes;
  picture!: HTMLCanvasElement;
  readonly studio = create("div", {
    className: "studio",
    inert: true,
  });
  way: Way = this.local ? "file" : "iframe";
  figure = false;
  autoplay = false;
  /** Whether the captions and marks are unfolded. */
  editing = false;
  typedSite = loadSite();
  filming?: { done: number; total: number; stop: AbortController };
  notice?: { text: string; bad: boolean };
  #pictureType: "png" | "gif" = "png";
  #script?: Promise<string>;
  /** Where Watch stood. Going through the steps to caption them does not move the post's figure. */
  #step?: string;
  /** A recording that the page has from a URL, as a post can carry it. */
  #inlined?: { url: string; src: string };

  /** `name` is the puzzle's, in `lang`. `show` is called after every change. */
  constructor(
    readonly element: BlindfoldPuzzle,
    readonly name: string,
    readonly lang: Language,
    readonly show: () => void,
  ) {
    this.t = shareWords[lang];
  }

  async open(): Promise<void> {
    const { src: url, step } = this.element.snapshot;
    this.#step = step;
    if (url && !isInline(url))
      this.#inlined = { url, src: await inlineSrc(await fetchRecording(url)) };
    this.refresh();
    // They may have been written for another program, so they never go out unseen.
    this.change({ editing: Object.keys(this.slots).length > 0 });
  }

  /** Takes the round from the element again. */
  refresh(): void {
    const { element } = this;
    const { full, session } = element.player;
    this.snapshot = recordOf(full ? session.snapshotForPost() : session.snapshot());
    if (this.#inlined && this.#inlined.url === this.snapshot.src)
      this.snapshot.src = this.#inlined.src;
    const own = this.slots[stepSlot(element.player.state.step)];
    this.picture = pictureOf(element, own && captionShown(element, own));
    this.show();
  }

  /** What the author's words are about. */
  get subject(): Attributes {
    return { ...this.snapshot, strategy: this.element.strategy };
  }

  get slots(): Slots {
    return slotsFor(this.subject);
  }

  write(slot: string, text: string): void {
    write(this.subject, slot, text);
    this.refresh();
  }

  get site(): Site {
    return this.local ? siteFrom(this.typedSite) : { folder: new URL(".", location.href).href };
  }

  /** The attributes of the puzzle in the post. */
  get round(): Attributes {
    const { state, src, ...round } = this.snapshot;
    if (this.element.theme !== "auto") round.theme = this.element.theme;
    if (this.#step) round.step = this.#step;
    if (this.figure) round.controls = "none";
    if (this.autoplay) Object.assign(round, { autoplay: "", step: "0" });
    // The longest comes last, where it hides nothing from someone who edits the rest.
    return { ...round, lang: this.lang, state, ...(src && { src }) };
  }

  /** The picture that the Markdown names: the one last saved. */
  get pictureName(): string {
    return this.#fileName(this.#pictureType);
  }

  change(
    changes: Partial<Pick<Sharing, "way" | "figure" | "autoplay" | "editing" | "typedSite">>,
  ): void {
    Object.assign(this, changes, { notice: undefined });
    if (changes.typedSite !== undefined) saveSite(changes.typedSite);
    this.#prefetch();
    this.show();
  }

  /** `field` shows the text, to be copied by hand where there is no clipboard. */
  async copy(text: string, field?: { select(): void } | null): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell(this.t("copied"));
    } catch {
      field?.select();
      this.#tell(this.t(field ? "copyByHand" : "copyRefused"), true);
    }
  }

  copyInline(): Promise<void> {
    return this.#attempt("noScript", async () => this.copy(await this.#inline()));
  }

  saveFile(): Promise<void> {
    return this.#attempt("noScript", async () => {
      const page = standalonePage(await this.#inline(), this.t("title", this.name));
      this.#save(new Blob([page], { type: "text/html" }), "html");
    });
  }

  async saveRecording(src: string): Promise<void> {
    this.#save(new Blob([await fetchRecording(src)]), "blindfold");
  }

  savePng(): Promise<void> {
    this.#pictureType = "png";
    return this.#attempt("noPicture", async () => this.#save(await pngOf(this.picture), "png"));
  }

  async saveGif(): Promise<void> {
    const stop = new AbortController();
    const progress = (done: number, total: number) => {
      this.filming = { done, total, stop };
      this.show();
    };
    this.notice = undefined;
    progress(0, 1);
    await this.#attempt("noPicture", async () => {
      const gif = await filmSolve(
        { ...this.snapshot, theme: this.element.theme },
        {
          studio: this.studio,
          slots: this.slots,
          signal: stop.signal,
          progress,
        },
      );
      this.#pictureType = "gif";
      this.#save(gif, "gif");
    });
    this.filming = undefined;
    this.show();
  }

  #fileName(extension: string): string {
    return `${this.snapshot.puzzle}.${extension}`;
  }

  /** Safari allows copying only straight after a click, so the script must be here by then. */
  #prefetch(): void {
    if (this.way === "file") this.#inline().catch(() => {});
  }

  async #inline(): Promise<string> {
    this.#script ??= fetch(`standalone/${this.#fileName("js")}`)
      .then((response) => {
        if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
        return response.text();
      })
      .then(packedScript)
      .catch((error: unknown) => {
        this.#script = undefined;
        throw error;
      });
    return inlineSnippet(
      await this.#script,
      this.round,
      this.t("needsScript", this.name),
      this.slots,
    );
  }

  async #attempt(fault: Key, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) this.#tell(this.t(fault), true);
    }
  }

  #save(blob: Blob, extension: string): void {
    const download = this.#fileName(extension);
    offerDownload(download, blob);
    this.#tell(this.t("saved", download, Math.ceil(blob.size / 1000)));
  }

  #tell(text: string, bad = false): void {
    this.notice = { text, bad };
    this.show();
  }
}
