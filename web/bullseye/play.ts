import { html } from "lit/html.js";
import { keepInView, type Point } from "../board/camera.ts";
import { ARROWS } from "../board/gestures.ts";
import type { Scene } from "../player/contract.ts";
import type { Markup } from "../ui/controls.ts";
import { button, disclosure } from "../ui/controls.ts";
import { Aim } from "./aim.ts";
import {
  type Bullseye,
  dartInWords,
  dartsFrom,
  latticePoint,
  radiusInWords,
  reasonInWords,
} from "./game.ts";
import { drawCrosshair, pointOut, pointOutDart } from "./marks.ts";
import { describePicture, drawPicture, type Picture, regionInWords, signsOf } from "./picture.ts";
import { plot } from "./plot.ts";
import { Rehearsals } from "./rehearsals.ts";
import { type Review, reviewOf } from "./review.ts";
import { shotOf, strideAt, wallFraming } from "./shots.ts";

/** The largest wall whose points are far enough apart to tap. */
const TAPPABLE = 8;
/** So few darts left are worth a mention. */
const FEW = 50;

export function play(game: Bullseye): Scene {
  const { session } = game;
  const limits = session.limits();
  const { wall } = limits;
  const aim = new Aim();
  const rehearsals = new Rehearsals(game, () => game.shows(scene));
  let picture: Picture = { wall, darts: [] };
  /** Whether the aim has moved since the last dart. */
  let aiming = false;
  /** Whether the visitor has been told that this aim would lose the round. */
  let warned = false;
  let logShown = false;
  let review: Review | undefined;

  function aimMoved(): void {
    aiming = true;
    warned = false;
  }

  function throwAt(point: Point): void {
    aim.moveTo(point);
    game.move(`${point.x} ${point.y}`);
  }

  /** A dart off the wall loses the round, so a slip of the finger gets a second chance. */
  function throwAimed(): void {
    const { point } = aim;
    if (!point) game.say(game.t("aim.needed"));
    else if (session.isOnWall(point) || warned) throwAt(point);
    else {
      warned = true;
      game.say(game.t("aim.offWall", wall));
    }
  }

  function hint(): void {
    const { move, reason } = session.hint();
    if (move) {
      const [x = 0, y = 0] = move.numbers;
      aim.moveTo({ x, y });
      aimMoved();
      game.say(`${game.t("hint.aimed", x, y)} ${reasonInWords(game, reason)}`);
    } else game.say(game.t.note(reason));
  }

  /** Where the keyboard works from: the aim if it is in view, and otherwise the middle. */
  function anchor(): Point {
    const { x, y, span } = game.shot;
    const { point } = aim;
    const seen = point && Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) <= span / 2;
    return seen ? point : latticePoint({ x, y });
  }

  function key(event: KeyboardEvent): boolean {
    if (picture.board || !(event.target instanceof HTMLCanvasElement)) return false;
    const arrow = ARROWS[event.key];
    const from = anchor();
    if (arrow) {
      const stride = strideAt(game.shot) * (event.shiftKey ? 10 : 1);
      const step = (at: number, way: number) => Math.min(Math.max(at + way * stride, -wall), wall);
      const to = { x: step(from.x, arrow.x), y: step(from.y, -arrow.y) };
      aim.moveTo(to);
      aimMoved();
      game.look(keepInView(game.shot, to));
      game.say(game.t("aim.at", to.x, to.y));
    } else if (event.key === "+" || event.key === "=") {
      const { x, y, span } = game.shot;
      game.look({ x: (x + from.x) / 2, y: (y + from.y) / 2, span: span / 2 });
    } else if (event.key !== "Enter" && event.key !== " ") return false;
    else if (!event.repeat) {
      if (!aim.point) aim.moveTo(from);
      throwAimed();
    }
    return true;
  }

  function caption(): string {
    const { t } = game;
    const { darts, region } = picture;
    const last = darts.at(-1);
    const count = (region?.centres.length ?? 0) / 2;
    if (!last) return count ? `${t("goal")} ${t("goal.shade")}` : t("goal");
    const next = count === 1 ? t("region.one") : count ? t("region.count", count) : "";
    return `${dartInWords(game, last)} ${next || t(last.reply === "HIT" ? "means.hit" : "means.miss")}`;
  }

  function shadeTools(): Markup {
    const { t } = game;
    const { region } = picture;
    const toggle = () => {
      game.act(() => session.shade(!session.isShaded()));
      if (picture.region) game.say(regionInWords(game, picture.region));
    };
    const zoom = () => {
      if (!region) return;
      game.look(shotOf(region.box, wall));
      game.say(regionInWords(game, region));
    };
    return html`<div class="row even">
      ${button(t("shade"), toggle, { pressed: session.isShaded() })}
      ${button(t("shade.zoom"), zoom, { disabled: !region })}
    </div>`;
  }

  /** The canvas in full, for those who cannot see it, and exact numbers for those who can. */
  function log(): Markup {
    const { t } = game;
    const rows = () => html`<ul class="log" tabindex="0" aria-label=${t("log")}>
      ${picture.darts.map((dart) => html`<li>${dartInWords(game, dart)}</li>`).reverse()}
    </ul>`;
    const toggle = () => {
      logShown = !logShown;
      game.act();
    };
    return disclosure(t("log"), logShown, toggle, rows);
  }

  function panel(): Markup {
    const { t } = game;
    const { board, darts } = picture;
    if (board) {
      const truth = html`<p class="aside">
        ${t("boardAt", board.centre.x, board.centre.y, board.radius)}
      </p>`;
      const played = rehearsals.searches.at(-1);
      const own = played && { name: t("plot.you"), bits: played.bits };
      return [review?.panel() ?? truth, plot(game, rehearsals.searches, { own })];
    }
    const typed = () => {
      aimMoved();
      game.act();
    };
    const left = session.dartsLeft();
    // On a wall where every point can be tapped, nobody needs number boxes or comes near the limit.
    const small = wall <= TAPPABLE;
    const count =
      small && left > FEW
        ? html`${t("dartsThrown")} <b>${darts.length}</b>`
        : html`${t("dartsLeft")} <b>${left}</b> / ${left + darts.length}`;
    return [
      small ? "" : aim.fields(game, typed, throwAimed),
      html`<div class="row even">
        ${button(t("hint"), hint)}${small && !aiming ? "" : button(t("throw"), throwAimed, { kind: "primary next" })}
      </div>`,
      html`<div class="card facts">
        <p>${count}</p>
        <p class="aside">${radiusInWords(game, limits)}</p>
      </div>`,
      shadeTools(),
      darts.length > 0 ? log() : html`<p class="aside keyboard">${t("keys")}</p>`,
    ];
  }

  const scene: Scene = {
    framing: () => wallFraming(wall),
    refresh() {
      const board = session.revealedBoard();
      const darts = dartsFrom(game, session.darts());
      if (board && !picture.board) {
        review = reviewOf(game, board, darts);
        rehearsals.start(0);
      }
      picture = {
        wall,
        darts,
        board,
        region: session.isShaded() && !board ? session.region() : undefined,
      };
      aiming = warned = false;
    },
    caption,
    panel,
    signs: () => signsOf(game, picture),
    key,
    focus: () => picture.board?.centre ?? anchor(),
    tap(at, { lens }) {
      if (picture.board) return;
      // A tap just past the edge means the edge.
      const slack = Math.max(0.5, 8 / lens.scale);
      const onto = (value: number) =>
        Math.abs(value) > wall + slack ? value : Math.min(Math.max(value, -wall), wall);
      const point = latticePoint({ x: onto(at.x), y: onto(at.y) });
      if (session.isOnWall(point)) throwAt(point);
      else game.say(game.t("tapOffWall"));
    },
    describe: () => `${describePicture(game, picture)} ${picture.board ? "" : game.t("keys")}`,
    draw(pen) {
      drawPicture(pen, game, picture);
      const { point } = aim;
      const last = picture.darts.at(-1);
      const centres = picture.region?.bounds;
      if (picture.board && review) review.draw(pen);
      else if (aiming && point) {
        drawCrosshair(pen, point);
        pointOut(pen, point, game.t("aim"), "accent", centres);
      } else if (last) pointOutDart(pen, last, last.reply, centres);
    },
  };
  return scene;
}
