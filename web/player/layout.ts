// What surrounds a scene: the tabs, the caption, the verdict and Watch's timeline.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, icons, type Markup, segments, select, slider } from "../ui/controls.ts";
import type { Action } from "./contract.ts";
import type { Player } from "./player.ts";
import { type Mode, randomSeed } from "./wasm.ts";
import { strategyPicker } from "./widgets.ts";

const MODES: Mode[] = ["play", "watch", "explore"];
const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

/** An action that waits for the visitor to agree to what it costs. */
export interface Question {
  cost: "spoil" | "abandon";
  action: Action;
}

function ask(player: Player, question?: Question): void {
  player.question = question;
  player.act();
}

/** Does what ends the visitor's round. */
function abandon(player: Player, action: Action): void {
  if (player.state.underWay) ask(player, { cost: "abandon", action });
  else player.act(action);
}

const deal = (player: Player) => player.session.newRound(randomSeed());
const climb = (player: Player, rung: number) => player.session.climb(rung, randomSeed());

function toggleHelp(player: Player): void {
  player.helpShown = !player.helpShown;
  player.act();
}

function help(player: Player): TemplateResult {
  const { t } = player;
  return html`<div class="help" role="region" aria-label=${t("rulesOfPlay")}>
    ${t("help")
      .split("\n")
      .map((paragraph) => html`<p>${paragraph}</p>`)}
    ${button(t("gotIt"), () => toggleHelp(player), { kind: "primary" })}
  </div>`;
}

function tabs(player: Player): TemplateResult {
  const { t, session, state, covered } = player;
  const open = (mode: Mode) => {
    player.host.emit("tabselect");
    player.helpShown = false;
    const action = () => session.enter(mode);
    if (mode === state.mode) ask(player);
    else if (state.spoilable) ask(player, { cost: "spoil", action });
    else player.act(action);
  };
  return html`<div class="bar" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && player.helpShown && toggleHelp(player)}>
    <div class="tabs" role="group" aria-label=${t("modes")}>
      ${MODES.map((mode) =>
        button(t(mode), () => open(mode), {
          kind: "tab",
          pressed: mode === state.mode && !covered,
        }),
      )}<slot name="tab"></slot>
    </div>
    ${button(t("rulesOfPlay"), () => toggleHelp(player), { icon: icons.help, pressed: player.helpShown })}
    ${player.helpShown ? help(player) : ""}
  </div>`;
}

function levels(player: Player): TemplateResult {
  const { t, state, session } = player;
  const choices = state.ladder.map((name, rung) => [rung, t(name)] as const);
  const choose = (rung: number) => {
    if (rung === state.rung) return;
    if (state.mode === "play") abandon(player, () => climb(player, rung));
    else player.act(() => climb(player, rung));
  };
  const playable = state.mode !== "play" && state.otherCase;
  const playCopy =
    playable && button(t("playCopy"), () => abandon(player, () => session.playCopy()));
  const another = (icon?: string) =>
    button(t("deal"), () => player.act(() => deal(player)), { icon });
  // A program takes only the contest's size, and outside Play a recording has only its own case.
  const deals = !state.fixed || (state.mode === "play" && !state.outcome);
  if (state.mine !== "no")
    return html`<div class="row levels">${playCopy || ""}${deals ? another() : ""}</div>`;
  return html`<div class="row levels">
      <span aria-hidden="true">${t("levels")}</span>
      ${segments(t("levels"), choices, state.rung, choose)}${another(icons.deal)}
    </div>
    ${playCopy || ""}`;
}

function timeline(player: Player): TemplateResult {
  const { t, session, playback } = player;
  const { running } = playback;
  const { step, lastStep } = player.state;
  const go = (to: number) => {
    playback.stop();
    player.act(() => session.seek(to));
  };
  const toggle = button(t(running ? "pause" : "run"), () => player.run(!running), {
    icon: running ? icons.pause : icons.run,
    kind: "primary next",
  });
  const range = { min: 0, max: lastStep, value: step, text: t("positionOf", step, lastStep) };
  const back = button(t("back"), () => go(step - 1), { icon: icons.back });
  const forward = button(t("forward"), () => go(step + 1), { icon: icons.forward });
  return html`<div class="row timeline">
    ${toggle}${back}${forward}${slider(t("position"), range, go)}
  </div>`;
}

function watchOptions(player: Player): TemplateResult {
  const speed = select(player.t("speed"), SPEEDS, player.playback.speed, (value) => {
    player.playback.speed = value;
  });
  return html`<div class="row">${strategyPicker(player)}${speed}</div>`;
}

function afterVerdict(player: Player, won: boolean): TemplateResult {
  const { t, session, state, bare } = player;
  // It does not get the focus: a doubled Enter would skip the verdict.
  const climbs = won && !bare && state.nextRung >= 0 && state.mine === "no";
  const next = () => player.act(() => (climbs ? climb(player, state.nextRung) : deal(player)));
  const onward = button(t(climbs ? "nextLevel" : "deal"), next, { kind: "primary" });
  const watch = () => {
    player.act(() => session.watchPlayed(false));
    player.run(true);
  };
  return html`<div class="row">
    ${onward}${!bare && !won ? button(t("watchSolver"), watch) : ""}<slot name="won"></slot>
  </div>`;
}

function question(player: Player, { cost, action }: Question): TemplateResult {
  const { t } = player;
  const keyed = ({ key }: KeyboardEvent) => key === "Escape" && ask(player);
  return html`<div class="question" role="alertdialog" aria-label=${t(`${cost}.ask`)} @keydown=${keyed}>
    <p role="alert">${t(`${cost}.ask`)}</p>
    <div class="row">
      ${button(t("keepPlaying"), () => ask(player), { kind: "primary next" })}
      ${button(t(`${cost}.agree`), () => player.act(action))}
    </div>
  </div>`;
}

/** What somebody's program had to say for itself. */
function printed({ t, state: { outcome, runResult } }: Player): Markup {
  const quote = (label: string, text?: string) =>
    text
      ? html`<figure class="printed"><figcaption class="aside">${label}</figcaption><pre>${text}</pre></figure>`
      : "";
  return outcome
    ? [quote(t("printed"), runResult?.output), quote(t("lastWords"), runResult?.error)]
    : "";
}

/** The page's own words for this step, or else the scene's. */
function caption(player: Player): Markup {
  const { t, state, remark, authored } = player;
  if (remark) return remark;
  const waits = state.mine === "missing" && state.mode !== "play" && !state.ownReplay;
  if (waits && player.running) return t("running");
  if (waits && !state.fixed) return t("notRun");
  const { sentence } = player;
  return authored.captions ? html`<slot name="step-${state.step}">${sentence}</slot>` : sentence;
}

function codebook({ scene, authored }: Player): Markup {
  const text = scene.codebook?.();
  const ours = text ? html`<p class="aside">${text}</p>` : nothing;
  return authored.codebook ? html`<slot name="codebook">${ours}</slot>` : html`${ours}`;
}

function panel(player: Player): Markup {
  const { t, scene, bare } = player;
  if (player.question) return question(player, player.question);
  const { mode, outcome, seen } = player.state;
  const won = outcome?.verdict === "AC";
  const verdict =
    outcome && html`<strong class=${won ? "good" : "bad"}>${t(outcome.verdict)}</strong> `;
  const figure = bare && mode !== "play";
  return [
    mode === "watch" && timeline(player),
    // A caption that changes on its own would talk over everything else.
    html`<div class="lead">${player.stage.zoom}<p
      class="caption"
      tabindex="-1"
      role="status"
      aria-live=${player.playback.running ? "off" : "polite"}
    >${verdict}${caption(player)}</p></div>`,
    printed(player),
    mode === "play" && !outcome && seen && html`<p class="aside">${t("seen")}</p>`,
    mode === "play" && outcome && afterVerdict(player, won),
    figure ? scene.legend?.() : scene.panel(),
    mode === "play" && !outcome && !player.opening && codebook(player),
    mode === "watch" && !bare && watchOptions(player),
    !bare && !player.opening && levels(player),
  ].map((part) => part || "");
}

export function layout(player: Player): TemplateResult {
  const { t, bare, covered, warning } = player;
  const { mode } = player.state;
  const cover = (event: Event) => {
    player.covered = (event.target as HTMLSlotElement).assignedElements().length > 0;
    player.run(false);
  };
  const dismiss = button(t("dismiss"), () => player.warn(""), { icon: icons.close });
  return html`${bare ? "" : tabs(player)}<slot name="page" @slotchange=${cover}></slot>
    <div class="body ${mode}${bare && mode !== "play" ? " figure" : ""}" ?hidden=${covered}>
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
