import { html } from "lit/html.js";
import type { Cell, Truth } from "#wasm/semia.js";
import type { Spot } from "../board/board.ts";
import type { Scene } from "../player/contract.ts";
import { strategyPicker } from "../player/widgets.ts";
import type { Markup } from "../ui/controls.ts";
import { button, select } from "../ui/controls.ts";
import { CELL, describeFog, drawFog, fogFraming, neighbourPoint } from "./fog.ts";
import { cellRead, friendName, pointOf, quadrants, replyInWords, type Semia } from "./game.ts";
import { describeGrid, drawGrid, gridFraming, numbersRaster } from "./grid.ts";
import { arithmetic, chips, codebookText } from "./sheet.ts";

export function play(game: Semia): Scene {
  const { session } = game;
  let view = session.view();
  let notes = session.notes();
  /** Asked for only after the verdict. */
  let truth: Truth | undefined;
  let chosenNumber = 0;
  let lit: Cell | undefined;
  /** The slot of each cell of the window, once a hint has had to show them. */
  let shownSlots: number[] | undefined;

  const guided = () => notes.guided && view.codebook !== "";
  const mustFind = () => view.findsLeft > 0 && guided() && view.marker > 0;
  const placements = () => notes.placed.slice(0, view.friends);
  const nextStep = () =>
    placements().includes(0)
      ? game.t("ask.place", friendName(notes.chosenFriend))
      : game.t("ask.submit");

  function placeChosen(quadrant: number): void {
    const said = game.t("placed", friendName(notes.chosenFriend), quadrant);
    game.act(() => session.place(notes.chosenFriend, quadrant));
    game.say(`${said} ${nextStep()}`);
  }

  /** One step and no more: a slip on the worksheet, the next call, or one friend of the answer. */
  function hint(): void {
    const { t } = game;
    const { reading } = notes;
    // The solver's sheet comes from her own replies. Without a marker, its slots are only a guess.
    const { slots, reading: right } = session.solverSheet();
    const slip = reading.findIndex((number, slot) => number && number !== right[slot]);
    if (slip >= 0 && slots.length > 0 && view.marker && guided()) {
      shownSlots = slots;
      game.say(t("hint.slot", slip, reading[slip] ?? 0));
      return;
    }
    const { move, reason } = session.hint();
    if (move?.word === "find") chosenNumber = move.numbers[0] ?? 0;
    lit = cellRead(move);
    const open =
      move?.numbers.findIndex((quadrant, index) => quadrant !== notes.placed[index]) ?? -1;
    if (move?.word !== "answer") game.say(t.note(reason));
    else if (open < 0) game.say(t("ask.submit"));
    else {
      game.act(() => session.chooseFriend(open));
      const by = session.playerSheet(1, 1, 1, 1).quadrants[open] ? "hint.digits" : "hint.arrow";
      game.say(t(by, friendName(open), move.numbers[open] ?? 0));
    }
  }

  function caption(): string {
    const { t } = game;
    const reply = replyInWords(game, view);
    if (!reply) return t(view.friends === 1 ? "goal.one" : "goal.many", view.friends);
    const read = view.window.filter(({ number }) => number).length;
    if (mustFind()) return `${reply} ${t("ask.find")}`;
    if (guided() && read < view.digits && view.getsLeft > 0) return `${reply} ${t("ask.get")}`;
    if (guided() && view.digits > 0 && !placements().some(Boolean))
      return `${reply} ${t("ask.sheet")}`;
    return `${reply} ${nextStep()}`;
  }

  function mana(): Markup {
    const { t } = game;
    const number = view.searched || chosenNumber || (guided() && view.marker) || 1;
    const numbers = Array.from({ length: view.numbers }, (_, at) => [at + 1, `${at + 1}`] as const);
    const choose = (value: number) => {
      chosenNumber = value;
      game.act();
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
    const sheet = session.playerSheet(...(notes.reading as [number, number, number, number]));
    const slots = sheet.reading.map((number, slot) =>
      select(t("slot", slot), choices, number, (value) =>
        game.act(() => session.fillSlot(slot, value)),
      ),
    );
    const copy = () => {
      for (const [index, quadrant] of sheet.quadrants.entries())
        if (quadrant) game.act(() => session.place(index, quadrant));
      game.say(nextStep());
    };
    const fresh = sheet.quadrants.some(
      (quadrant, index) => quadrant && quadrant !== notes.placed[index],
    );
    return html`<div class="worksheet" role="group" aria-label=${t("worksheet")}>${slots}</div>
      ${arithmetic(game, view, sheet)}${fresh ? button(t("placeThese"), copy, { kind: "primary" }) : ""}`;
  }

  function tray(): Markup {
    const { t } = game;
    const placed = placements();
    const friend = (quadrant: number, index: number) => {
      const name = friendName(index);
      const choose = () => {
        game.act(() => session.chooseFriend(index));
        game.say(t("ask.place", name));
      };
      return html`<button
        type="button"
        class="friend q${quadrant}"
        aria-pressed=${index === notes.chosenFriend}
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
    const toggle = () => game.act(() => session.guide(!notes.guided));
    const tools = html`<div class="row">
      ${button(t("hint"), hint)}
      ${button(t("codebook"), toggle, { pressed: guided(), disabled: !view.codebook })}
      ${(!game.bare && !game.state.latest && strategyPicker(game, true)) || ""}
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
    framing: () => (truth ? gridFraming(game, truth) : fogFraming),
    refresh() {
      view = session.view();
      notes = session.notes();
      truth = game.state.outcome && session.truth();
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
      if (!truth) drawFog(pen, game, view, { placed: placements(), lit, slots: shownSlots });
      else
        drawGrid(pen, truth, numbersRaster(truth.numbers, truth, view), {
          view,
          answer: view.answer,
        });
    },
  };
}
