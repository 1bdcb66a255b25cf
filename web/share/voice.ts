// The part of the dialog where an author adds captions and marks.
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { Lens, type Point } from "../board/camera.ts";
import type { Player } from "../player/player.ts";
import { button, disclosure, icons, type Markup } from "../ui/controls.ts";
import { draftsFor, stepSlot } from "./captions.ts";
import { SIDE } from "./picture.ts";
import type { Sharing } from "./sharing.ts";

function field(sharing: Sharing, slot: string, label: string, placeholder: string): Markup {
  const typed = ({ target }: Event) => sharing.write(slot, (target as HTMLTextAreaElement).value);
  return html`<textarea
    rows="3"
    aria-label=${label}
    placeholder=${placeholder}
    .value=${live(draftsFor(sharing.subject)[slot] ?? "")}
    @input=${typed}
  ></textarea>`;
}

function captionField(sharing: Sharing): Markup {
  const { player } = sharing.element;
  const { t, session } = player;
  const { step } = player.state;
  const label = sharing.t("caption", step);
  const go = (by: number) => player.act(() => session.seek(step + by));
  return html`<div class="row">
      <span>${label}</span>${button(t("back"), () => go(-1), { icon: icons.back })}
      ${button(t("forward"), () => go(1), { icon: icons.forward })}
    </div>
    ${field(sharing, stepSlot(step), label, player.sentence)}`;
}

/** A tap on the picture marks the point under it, or unmarks one within a fingertip of it. */
function toggleMark(player: Player, tap: Point): void {
  const { yUp } = player.scene.framing();
  const lens = new Lens(player.shot, yUp, SIDE, SIDE);
  const { x, y } = lens.toWorld(tap);
  const [first, second] = yUp ? [x, y] : [y, x];
  player.act(() =>
    player.session.toggleMark(Math.round(first), Math.round(second), 10 / lens.scale),
  );
}

export function preview(sharing: Sharing): Markup {
  const { t, editing, element } = sharing;
  const { player } = element;
  const { puzzle, mode, strategy } = sharing.snapshot;
  const marking = editing && !player.scene.framing().schematic;
  const tapped = ({ clientX, clientY }: MouseEvent) => {
    const { left, top, width } = sharing.picture.getBoundingClientRect();
    const tap = { x: ((clientX - left) * SIDE) / width, y: ((clientY - top) * SIDE) / width };
    if (marking && tap.y < SIDE) toggleMark(player, tap);
  };
  const words = () => [
    html`<p class="aside">${t(marking ? "tapToMark" : "cannotMark")}</p>`,
    mode === "watch" ? captionField(sharing) : "",
    // Readers can go on from any mode to play on a program's grid.
    mode === "play" || (puzzle === "semia" && strategy === "mine")
      ? field(sharing, "codebook", t("codebook"), t("aboutCodebook"))
      : "",
  ];
  return html`<div class="voice ${marking ? "marking" : ""}">
    <div class="preview" role="img" aria-label=${t("preview")} @click=${tapped}>${sharing.picture}</div>
    ${disclosure(t("voice"), editing, () => sharing.change({ editing: !editing }), words)}
  </div>`;
}
