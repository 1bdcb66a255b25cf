import { html } from "lit/html.js";
import type { Cell, Truth } from "#wasm/semia.js";
import type { Spot } from "../board/board.ts";
import type { Camera } from "../board/camera.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button, select } from "../player/controls.ts";
import { strategyPicker } from "../player/widgets.ts";
import { CELL, describeFog, drawFog, fogCamera, neighbourPoint } from "./fog.ts";
import { friendName, offsetInWords, pointOf, quadrants, type Semia } from "./game.ts";
import { describeGrid, drawGrid, gridCamera, numbersRaster } from "./grid.ts";
import { arithmetic, chips, codebookText } from "./sheet.ts";

/** Those who would rather deduce the code hide it once, not for every round. */
const withoutCodebook = new WeakSet<Semia>();

export function play(game: Semia): Scene {
  const { session } = game;
  const fog = fogCamera();
  let grid: Camera | undefined;
  let view = session.round.view();
  /** Asked for only after the verdict. */
  let truth: Truth | undefined;
  let chosenNumber = 0;
  let lit: Cell | undefined;
  /** The slot of each cell of the window, once a hint has had to show them. */
  let shownSlots: number[] | undefined;
  let chosenFriend = 0;
  const placed: number[] = Array(view.friends).fill(0);
  /** The number that she has written in each slot of her worksheet. */
  const reading: [number, number, number, number] = [0, 0, 0, 0];

  const guided = () => !withoutCodebook.has(game) && view.strategy !== "";
  const mustFind = () => view.findsLeft > 0 && guided() && view.marker > 0;

  function place(index: number, quadrant: number): void {
    placed[index] = quadrant;
    const waiting = placed.indexOf(0, index) >= 0 ? placed.indexOf(0, index) : placed.indexOf(0);
    chosenFriend = waiting >= 0 ? waiting : index;
  }

  function placeChosen(quadrant: number): void {
    const said = game.t("placed", friendName(chosenFriend), quadrant);
    place(chosenFriend, quadrant);
    game.say(
      `${said} ${placed.includes(0) ? game.t("ask.place", friendName(chosenFriend)) : game.t("ask.submit")}`,
    );
  }

  /** One step and no more: a slip on the worksheet, the next call, or one friend of the answer. */
  function hint(): void {
    const { t } = game;
    // The solver's sheet comes from her own replies. Without a marker, its slots are only a guess.
    const { slots, reading: right } = session.round.solverSheet();
    const slip = reading.findIndex((number, slot) => number && number !== right[slot]);
    if (slip >= 0 && slots.length > 0 && view.marker && guided()) {
      shownSlots = slots;
      game.say(t("hint.slot", slip, reading[slip] ?? 0));
      return;
    }
    const { move, reason } = session.round.hint("");
    const [word, ...rest] = move.split(" ");
    const [first = 0, second = 0] = rest.map(Number);
    if (word === "find") chosenNumber = first;
    lit = word === "get" ? { row: first, column: second } : undefined;
    const open = rest.findIndex((quadrant, index) => Number(quadrant) !== placed[index]);
    if (word !== "answer") game.say(t.note(reason));
    else if (open < 0) game.say(t("ask.submit"));
    else {
      chosenFriend = open;
      const by = session.round.playerSheet(1, 1, 1, 1).quadrants[open]
        ? "hint.digits"
        : "hint.arrow";
      game.say(t(by, friendName(open), rest[open] ?? 0));
    }
  }

  function caption(): string {
    const { t } = game;
    const [word, row = "", column = ""] = session.step?.move.split(" ") ?? [];
    if (!word) return t(view.friends === 1 ? "goal.one" : "goal.many", view.friends);
    const reply =
      word === "find"
        ? t("found", view.searched, offsetInWords(game, view.found))
        : t("got", row, column, session.step?.reply ?? "");
    const read = view.window.filter(({ number }) => number).length;
    if (mustFind()) return `${reply} ${t("ask.find")}`;
    if (guided() && read < view.digits && view.getsLeft > 0) return `${reply} ${t("ask.get")}`;
    if (guided() && view.digits > 0) return `${reply} ${t("ask.sheet")}`;
    return `${reply} ${t("ask.place", friendName(chosenFriend))}`;
  }

  function mana(): Markup {
    const { t } = game;
    const number = view.searched || chosenNumber || (guided() && view.marker) || 1;
    const numbers = Array.from({ length: view.numbers }, (_, at) => [at + 1, `${at + 1}`] as const);
    const choose = (value: number) => {
      chosenNumber = value;
      game.show();
    };
    const find = button(`Find(${number})`, () => game.move(`find ${number}`), {
      kind: mustFind() ? "primary next" : "",
      disabled: view.findsLeft === 0,
    });
    const pips = (name: string, left: number, all: number) =>
      html`<span>${name}</span
        ><span class="pips">${"●".repeat(left)}${"○".repeat(all - left)}</span>`;
    return html`<div class="row">
      ${find}${view.findsLeft ? select(t("number"), numbers, number, choose, true) : ""}
      <div class="mana" role="img" aria-label=${t("mana", view.findsLeft, view.getsLeft)}>
        ${pips("Find", view.findsLeft, view.mostFinds)}${pips("Get", view.getsLeft, view.mostGets)}
      </div>
    </div>`;
  }

  function worksheet(): Markup {
    const { t } = game;
    const read = [...new Set(view.window.map(({ number }) => number))].filter(Boolean);
    if (read.length === 0 || view.digits === 0) return "";
    const choices = [[0, "–"] as const, ...read.map((number) => [number, `${number}`] as const)];
    const sheet = session.round.playerSheet(...reading);
    const slots = sheet.reading.map((number, slot) =>
      select(t("slot", slot), choices, number, (value) => {
        reading[slot] = value;
        game.show();
      }),
    );
    const copy = () => {
      for (const [index, quadrant] of sheet.quadrants.entries())
        if (quadrant) place(index, quadrant);
      game.say(placed.includes(0) ? t("ask.place", friendName(chosenFriend)) : t("ask.submit"));
    };
    const fresh = sheet.quadrants.some((quadrant, index) => quadrant && quadrant !== placed[index]);
    return html`<div class="worksheet" role="group" aria-label=${t("worksheet")}>${slots}</div>
      ${arithmetic(game, view, sheet)}${fresh ? button(t("placeThese"), copy, { kind: "primary" }) : ""}`;
  }

  function tray(): Markup {
    const { t } = game;
    const friend = (quadrant: number, index: number) => {
      const name = friendName(index);
      const choose = () => {
        chosenFriend = index;
        game.say(t("ask.place", name));
      };
      return html`<button
        type="button"
        class="friend q${quadrant}"
        aria-pressed=${index === chosenFriend}
        aria-label=${quadrant ? t("placed", name, quadrant) : t("friend", name)}
        @click=${choose}
      >
        ${name}${quadrant ? html`<small>${quadrant}</small>` : ""}
      </button>`;
    };
    const submit = button(t("submit"), () => game.move(`answer ${placed.join(" ")}`), {
      kind: "primary submit",
      disabled: placed.includes(0),
    });
    return html`<div class="row">${placed.map(friend)}${submit}</div>`;
  }

  function panel(): Markup {
    const { t } = game;
    if (truth) {
      const start = html`<p class="aside">
        ${t("trueStart", truth.start.row, truth.start.column)}
      </p>`;
      return [view.answer.length > 0 ? chips(game, view.answer, truth.quadrants) : "", start];
    }
    const toggle = () => {
      if (!withoutCodebook.delete(game)) withoutCodebook.add(game);
      game.show();
    };
    const tools = html`<div class="row">
      ${button(t("hint"), hint)}
      ${button(t("codebook"), toggle, { pressed: guided(), disabled: !view.strategy })}
      ${(!game.bare && !session.step && strategyPicker(game, true)) || ""}
    </div>`;
    const codebook = guided()
      ? html`<div class="card book">${codebookText(game, view)}${worksheet()}</div>`
      : "";
    return [mana(), codebook, tray(), tools];
  }

  function spots(): Spot[] {
    if (truth) return [];
    const { t } = game;
    const cells = view.window.map(({ offset, number }, place) => ({
      label:
        (number
          ? t("got", offset.row, offset.column, number)
          : `Get(${offset.row}, ${offset.column})`) +
        (shownSlots ? ` ${t("slot", shownSlots[place] ?? 0)}` : ""),
      at: neighbourPoint(offset),
      size: CELL,
      disabled: number > 0 || view.getsLeft === 0,
      next: view.digits > 0,
      press: () => game.move(`get ${offset.row} ${offset.column}`),
    }));
    const corners = quadrants.map(({ number, x, y, name }) => ({
      label: t("quadrant", number, t(name)),
      at: { x: 36.5 * x, y: 36.5 * y },
      size: 26,
      next: true,
      press: () => placeChosen(number),
    }));
    const readingOrder = (a: Spot, b: Spot) => a.at.y - b.at.y || a.at.x - b.at.x;
    return [...cells.sort(readingOrder), ...corners];
  }

  return {
    get camera() {
      return (truth && grid) || fog;
    },
    refresh() {
      view = session.round.view();
      truth = session.round.ending() && session.round.truth();
      grid ??= truth && gridCamera(game, truth);
      lit = undefined;
    },
    caption,
    panel,
    spots,
    focus: () => (truth ? pointOf(truth.start) : { x: 0, y: 0 }),
    tap({ x, y }) {
      const corner = quadrants.find((each) => each.x * x > 0 && each.y * y > 0);
      const outsideWindow = Math.max(Math.abs(x), Math.abs(y)) > 1.5 * CELL;
      if (corner && outsideWindow && !truth) placeChosen(corner.number);
    },
    describe: () => (truth ? describeGrid(game, truth) : describeFog(game, view)),
    draw(pen) {
      if (!truth) drawFog(pen, game, view, { placed, lit, slots: shownSlots });
      else
        drawGrid(pen, truth, numbersRaster(truth.numbers, truth, view), {
          view,
          answer: view.answer,
        });
    },
  };
}
