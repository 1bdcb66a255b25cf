import { html } from "lit/html.js";
import type { Cell } from "#wasm/semia.js";
import type { Spot } from "../board/board.ts";
import type { Scene } from "../player/contract.ts";
import { strategyPicker } from "../player/widgets.ts";
import { button, type Markup, select } from "../ui/controls.ts";
import { CELL, describeFog, drawFog, fogFraming, neighbourPoint } from "./fog.ts";
import { cellRead, friendName, type Key, quadrants, replyInWords, type Semia } from "./game.ts";
import { digitsPicture, keyPicture, tilePicture } from "./key.ts";
import { reveal } from "./reveal.ts";

/** The round in the fog, and after its verdict the reveal. */
export const play = (game: Semia): Scene => (game.state.outcome ? reveal(game) : seek(game));

function seek(game: Semia): Scene {
  const { session } = game;
  let view = session.view();
  let guide = session.guide();
  let chosenNumber = 0;
  const sought = () => chosenNumber || view.programFinds || 1;
  let lit: Cell | undefined;

  const submit = () => game.move(`answer ${guide.placed.join(" ")}`);
  const labels = () =>
    view.tiled ? guide.sheet.slots.map((slot) => guide.sheet.labels[slot] ?? "") : [];
  /** The cells come into sight with the first task that is about them. */
  const showsWindow = () =>
    view.window.some(({ number }) => number) ||
    !guide.guided ||
    guide.task === "lay" ||
    (view.digits > 0 && (guide.tileKept || !view.tiled));
  const counts = () =>
    guide.guided && view.marker > 0 && view.searched === view.marker && showsWindow();

  function place(quadrant: number): void {
    game.act(() => session.placeFriend(quadrant));
    if (view.friends === 1 && guide.guided) submit();
  }

  function hint(): void {
    const { move, reason } = session.playHint();
    if (move?.word === "find") chosenNumber = move.numbers[0] ?? 1;
    lit = cellRead(move);
    game.say(game.t.note(reason));
  }

  function caption(): string {
    const prompt = game.t.note(guide.prompt);
    const fresh = !guide.guided || guide.prompt.code === "semia.ask.arrow";
    return fresh ? `${replyInWords(game, view)} ${prompt}` : prompt;
  }

  function find(number: number, kind = ""): Markup {
    return button(`Find(${number})`, () => game.move(`find ${number}`), {
      kind,
      disabled: view.findsLeft === 0,
    });
  }

  /** By the full rules: any number may be looked for, and the code is only described. */
  function freePlay(): Markup {
    const { t } = game;
    const numbers = Array.from({ length: view.numbers }, (_, at) => [at + 1, `${at + 1}`] as const);
    const choose = (number: number) => {
      chosenNumber = number;
      game.act();
    };
    return html`<div class="row">
        ${find(view.searched || sought())}${view.findsLeft ? select(t("number"), numbers, sought(), choose, true) : ""}
        <span class="aside">${t("getsLeft", view.getsLeft)}</span>
      </div>`;
  }

  function codebook(): string {
    if (view.recorded && view.programFinds) return game.t("ownCodebook", view.programFinds);
    return view.codebook && !guide.guided ? game.t(view.codebook as Key, view.marker) : "";
  }

  function task(): Markup {
    const { t } = game;
    const { sheet, key, chosenFriend } = guide;
    if (!guide.guided) return freePlay();
    if (guide.task === "find") return find(view.marker, "primary next");
    if (guide.task === "lay") {
      const keep = button(t("keepTile"), () => game.act(() => session.keepTile(true)), {
        kind: "primary",
      });
      if (sheet.slots.length === 0)
        return view.marker ? html`<p class="aside">${t("aboutTile")}</p>` : "";
      return html`<div class="picture">${tilePicture(game, sheet, view.marker)}${keep}</div>`;
    }
    if (guide.task === "submit" || !showsWindow()) return "";
    const asked = guide.task === "place" ? chosenFriend : undefined;
    if (key.friends) return keyPicture(game, key, asked === undefined ? "" : friendName(asked));
    return chosenFriend === 0 && guide.prompt.code === "semia.ask.arrow"
      ? ""
      : digitsPicture(game, view, sheet, asked);
  }

  /** Those who have been placed, to move again. By the full rules, everyone. */
  function tray(): Markup {
    const friend = (quadrant: number, index: number) => {
      const name = friendName(index);
      if (guide.guided && !quadrant) return "";
      return html`<button
        type="button"
        class="friend q${quadrant}"
        aria-pressed=${guide.task === "place" && index === guide.chosenFriend}
        aria-label=${quadrant ? game.t("placed", name, quadrant) : game.t("friend", name)}
        @click=${() => game.act(() => session.chooseFriend(index))}
      >${name}${quadrant ? html`<small aria-hidden="true">${"↘↗↖↙"[quadrant - 1]}\ufe0e</small>` : ""}</button>`;
    };
    return guide.guided && !guide.placed.some(Boolean)
      ? ""
      : html`<div class="row tray">${guide.placed.map(friend)}</div>`;
  }

  function tools(): Markup {
    const { t } = game;
    const { guided, tileKept } = guide;
    const picks = !guided && !game.bare && !game.state.latest;
    // A program's code is its own, so there is nothing to hint at or to guide through.
    if (game.state.mine !== "no")
      return picks ? html`<div class="row">${strategyPicker(game)}</div>` : "";
    const rules = button(t("fullRules"), () => game.act(() => session.setGuided(!guided)), {
      kind: "quiet",
      pressed: !guided,
    });
    const relay = () => game.act(() => session.keepTile(false));
    return html`<div class="row tools">
      ${button(t("hint"), hint, { kind: "quiet" })}
      ${guided && tileKept ? button(t("moveTile"), relay, { kind: "quiet" }) : rules}
      ${picks ? strategyPicker(game, true) : ""}
    </div>`;
  }

  function panel(): Markup {
    const { t } = game;
    const { guided } = guide;
    // Newcomers tap what is lit, and it is not the picture that they have to answer on.
    const redirect = ({ target }: Event) =>
      (target as Element).closest(".key, .tile, .chips") &&
      game.say(`${t("onlyPicture")} ${caption()}`);
    return [
      guide.task === "submit" ? button(t("submit"), submit, { kind: "primary" }) : "",
      html`<div class="task" @click=${redirect}>${task()}</div>`,
      guided ? "" : tray(),
      tools(),
      guided ? tray() : "",
    ];
  }

  function spots(): Spot[] {
    const { t } = game;
    const laying = guide.task === "lay";
    const tiled = labels();
    const cells = (showsWindow() ? view.window : []).map(({ offset, number }, place): Spot => {
      const { row, column } = offset;
      const spot = { at: neighbourPoint(offset), size: CELL };
      if (laying) {
        const away = [Math.abs(view.found.row - row), Math.abs(view.found.column - column)];
        const label = t("layHere", guide.sheet.labels[0] ?? "", ...away);
        return { ...spot, label, press: () => game.act(() => session.layTile(offset)) };
      }
      return {
        ...spot,
        label:
          `${number ? t("got", row, column, number) : `Get(${row}, ${column})`} ${tiled[place] ?? ""}`.trim(),
        disabled: number > 0 || !guide.mayRead,
        press: () => game.move(`get ${row} ${column}`),
      };
    });
    const corners = (guide.task === "place" ? quadrants : []).map(({ number, x, y, name }) => ({
      label: t("quadrant", number, t(name)),
      at: { x: 37 * x, y: 37 * y },
      size: 25,
      press: () => place(number),
    }));
    const readingOrder = (a: Spot, b: Spot) => a.at.y - b.at.y || a.at.x - b.at.x;
    return [...cells.sort(readingOrder), ...corners.sort(readingOrder)];
  }

  return {
    framing: () => fogFraming,
    refresh() {
      view = session.view();
      guide = session.guide();
      lit = undefined;
    },
    caption,
    panel,
    codebook,
    spots,
    isNext: () => guide.task !== "find",
    tap({ x, y }) {
      const corner = quadrants.find((each) => each.x * x > 0 && each.y * y > 0);
      const onWindow = showsWindow() && Math.max(Math.abs(x), Math.abs(y)) <= 1.5 * CELL;
      if (corner && !onWindow && guide.task === "place") place(corner.number);
    },
    describe: () => describeFog(game, view),
    draw(pen) {
      const tiled = labels();
      drawFog(pen, game, view, {
        placed: guide.placed,
        window: showsWindow(),
        labels: tiled.length > 0 ? tiled : undefined,
        rulers: counts(),
        lit,
      });
    },
  };
}
