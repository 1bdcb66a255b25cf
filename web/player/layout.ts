// What surrounds a scene: the tabs, the caption, the verdict and Watch's timeline.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { modes } from "../element/settings.ts";
import type { Markup } from "./contract.ts";
import { button, icons, segments, select, slider } from "./controls.ts";
import type { Player } from "./player.ts";
import { strategyPicker } from "./widgets.ts";

const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

function tabs(player: Player): TemplateResult {
  const { t, session, covered } = player;
  return html`<div class="bar">
    <div class="tabs" role="group" aria-label=${t("modes")}>
      ${modes.map((mode) =>
        button(t(mode), () => player.request(mode), {
          kind: "tab",
          pressed: mode === session.mode && !covered,
        }),
      )}<slot name="tab"></slot>
    </div>
  </div>`;
}

function levels(player: Player): TemplateResult {
  const { t, parts, session } = player;
  const choices = parts.puzzle.levels.map((level) => [level, t(`level.${level}`)] as const);
  const chosen = parts.puzzle.levelOf(session.round);
  return html`<div class="row levels">
    <span aria-hidden="true">${t("levels")}</span>
    ${segments(t("levels"), choices, chosen, (level) => player.deal(level))}
    ${button(t("deal"), () => player.deal(), { icon: icons.deal })}
  </div>`;
}

function timeline(player: Player): TemplateResult {
  const { t, session } = player;
  const { running } = player.playback;
  const { frame, lastFrame } = session;
  const go = (to: number) => {
    session.seek(to);
    player.run(false);
    player.changed();
  };
  const toggle = button(t(running ? "pause" : "run"), () => player.run(!running), {
    icon: running ? icons.pause : icons.run,
    kind: "primary next",
  });
  const range = { min: 0, max: lastFrame, value: frame, text: t("positionOf", frame, lastFrame) };
  const back = button(t("back"), () => go(frame - 1), { icon: icons.back });
  const forward = button(t("forward"), () => go(frame + 1), { icon: icons.forward });
  return html`<div class="row timeline">
    ${toggle}${back}${forward}${slider(t("position"), range, go)}
  </div>`;
}

function watchOptions(player: Player): TemplateResult {
  const speed = select(player.t("speed"), SPEEDS, player.playback.speed, (value) => {
    player.playback.speed = value;
  });
  return html`<div class="row">${strategyPicker(player) || ""}${speed}</div>`;
}

function afterVerdict(player: Player, won: boolean): TemplateResult {
  const { t, parts, session, bare } = player;
  const present = parts.puzzle.levelOf(session.round);
  const { levels } = parts.puzzle;
  const next = won && !bare && levels.includes(present) && levels[levels.indexOf(present) + 1];
  const onward = next
    ? button(t("nextLevel"), () => player.deal(next), { kind: "primary next" })
    : button(t("deal"), () => player.deal(), { kind: "primary next" });
  const watch = () => {
    player.open("watch");
    player.run(true);
  };
  return html`<div class="row">
    ${onward}${!bare && !won ? button(t("watchSolver"), watch) : ""}
  </div>`;
}

function question(player: Player, asking: NonNullable<Player["asking"]>): TemplateResult {
  const { t } = player;
  return html`<div class="question" role="alertdialog" aria-label=${t("revealAsk")}>
    <p role="alert">${t("revealAsk")}</p>
    <div class="row">
      ${button(t("keepPlaying"), () => player.request("play"), { kind: "primary next" })}
      ${button(t("reveal"), () => player.open(asking))}
    </div>
  </div>`;
}

function panel(player: Player): Markup {
  const { t, session, scene, bare, asking } = player;
  if (asking) return question(player, asking);
  const { mode, phase, phases } = session;
  const over = mode === "play" || (mode === "watch" && phase === phases - 1);
  const ending = over ? session.round.ending() : undefined;
  const won = ending?.verdict === "AC";
  const spoiled = mode === "play" && !ending && session.seen && player.parts.puzzle.secret;
  const verdict =
    ending && html`<strong class=${won ? "good" : "bad"}>${t(ending.verdict)}</strong> `;
  const text = player.remark || (ending ? t.note(ending.reason) : scene.caption());
  const figure = bare && mode !== "play";
  return [
    mode === "watch" && timeline(player),
    // A caption that changes on its own would talk over everything else.
    html`<p
      class="caption"
      tabindex="-1"
      role="status"
      aria-live=${player.playback.running ? "off" : "polite"}
    >${verdict}${text}</p>`,
    spoiled && html`<p class="aside">${t("seen")}</p>`,
    ending && mode === "play" && afterVerdict(player, won),
    figure ? scene.legend?.() : scene.panel(),
    mode === "watch" && !bare && watchOptions(player),
    !bare && levels(player),
  ].map((part) => part || "");
}

export function layout(player: Player): TemplateResult {
  const { t, bare, covered, warning, session } = player;
  const cover = (event: Event) => {
    player.covered = (event.target as HTMLSlotElement).assignedElements().length > 0;
    player.run(false);
  };
  const dismiss = button(t("dismiss"), () => player.warn(""), { icon: icons.close });
  return html`${bare ? "" : tabs(player)}<slot name="page" @slotchange=${cover}></slot>
    <div
      class="body ${session.mode}${bare && session.mode !== "play" ? " figure" : ""}"
      ?hidden=${covered}
    >
      ${player.stage.element}
      <div class="panel">
        ${
          warning
            ? html`<div class="warning">
                <p role="alert">${warning}</p>
                ${dismiss}
              </div>`
            : nothing
        }${panel(player)}
      </div>
    </div>`;
}
