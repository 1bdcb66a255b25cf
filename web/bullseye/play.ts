import { html } from "lit/html.js";
import type { Point } from "../board/camera.ts";
import { ARROWS } from "../board/gestures.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button } from "../player/controls.ts";
import { Aim } from "./aim.ts";
import {
  type Bullseye,
  dartInWords,
  dartsFrom,
  latticePoint,
  levels,
  radiusInWords,
  reasonInWords,
} from "./game.ts";
import { drawCrosshair, pointOut, pointOutDart } from "./marks.ts";
import { describePicture, drawPicture, type Picture, regionInWords } from "./picture.ts";
import { plot } from "./plot.ts";
import { Rehearsals } from "./rehearsals.ts";
import { type Review, reviewOf } from "./review.ts";
import { keepInView, shotOf, strideAt, wallCamera } from "./shots.ts";

/** A visitor who turns the shade on or off does so once, not for every round. */
const shadeChosen = new WeakMap<Bullseye, boolean>();

export function play(game: Bullseye): Scene {
  const { session } = game;
  const { round } = session;
  const limits = round.limits();
  const { wall } = limits;
  const camera = wallCamera(wall);
  const aim = new Aim();
  const rehearsals = new Rehearsals(game, () => game.shows(scene));
  let picture: Picture = { wall, darts: [] };
  /** Whether the aim has moved since the last dart. */
  let aiming = false;
  /** Whether the visitor has been told that this aim would lose the round. */
  let warned = false;
  let logShown = false;
  let review: Review | undefined;

  /** The first level has it on, to show what a reply is worth. */
  const shaded = () => shadeChosen.get(game) ?? round.level() === levels[0];
  const regionToShow = () => (shaded() && !round.revealedBoard() ? round.region() : undefined);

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
    else if (round.isOnWall(point) || warned) throwAt(point);
    else {
      warned = true;
      game.say(game.t("aim.offWall", wall));
    }
  }

  function hint(): void {
    const { move, reason } = round.hint(session.strategy);
    if (move) {
      const [x = 0, y = 0] = move.split(" ").map(Number);
      aim.moveTo({ x, y });
      aimMoved();
      game.say(`${game.t("hint.aimed", x, y)} ${reasonInWords(game, reason)}`);
    } else game.say(game.t.note(reason));
  }

  /** Where the keyboard works from: the aim if it is in view, and otherwise the middle. */
  function anchor(): Point {
    const { x, y, span } = camera.target;
    const { point } = aim;
    const seen = point && Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) <= span / 2;
    return seen ? point : latticePoint({ x, y });
  }

  function key(event: KeyboardEvent): boolean {
    if (picture.board || !(event.target instanceof HTMLCanvasElement)) return false;
    const arrow = ARROWS[event.key];
    const from = anchor();
    if (arrow) {
      const stride = strideAt(camera) * (event.shiftKey ? 10 : 1);
      const step = (at: number, way: number) => Math.min(Math.max(at + way * stride, -wall), wall);
      const to = { x: step(from.x, arrow.x), y: step(from.y, -arrow.y) };
      aim.moveTo(to);
      aimMoved();
      keepInView(camera, to);
      game.say(game.t("aim.at", to.x, to.y));
    } else if (event.key === "+" || event.key === "=") {
      camera.fly(camera.zoomed(2, from));
      game.show();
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
      shadeChosen.set(game, !shaded());
      picture.region = regionToShow();
      game.say(picture.region ? regionInWords(game, picture.region) : "");
    };
    const zoom = () => {
      if (!region) return;
      camera.fly(shotOf(region.box, wall));
      game.say(regionInWords(game, region));
    };
    return html`<div class="row even">
      ${button(t("shade"), toggle, { pressed: shaded() })}
      ${button(t("shade.zoom"), zoom, { disabled: !region })}
    </div>`;
  }

  /** The canvas in full, for those who cannot see it, and exact numbers for those who can. */
  function log(): Markup {
    const toggled = (event: Event) => {
      logShown = (event.target as HTMLDetailsElement).open;
      game.show();
    };
    const rows = (logShown ? picture.darts : [])
      .map((dart) => html`<li>${dartInWords(game, dart)}</li>`)
      .reverse();
    return html`<details ?open=${logShown} @toggle=${toggled}>
      <summary>${game.t("log")}</summary>
      <ul class="log" tabindex="0" aria-label=${game.t("log")}>
        ${rows}
      </ul>
    </details>`;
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
      game.show();
    };
    const left = round.dartsLeft();
    return [
      html`<div class="card facts">
        <p>${t("dartsLeft")} <b>${left}</b> / ${left + darts.length}</p>
        <p class="aside">${radiusInWords(game, limits)}</p>
      </div>`,
      aim.fields(game, typed, throwAimed),
      html`<div class="row even">
        ${button(t("throw"), throwAimed, { kind: "primary next" })}${button(t("hint"), hint)}
      </div>`,
      shadeTools(),
      darts.length > 0 ? log() : html`<p class="aside keyboard">${t("keys")}</p>`,
    ];
  }

  const scene: Scene = {
    camera,
    refresh() {
      const board = round.revealedBoard();
      const darts = dartsFrom(round.darts());
      if (board && !picture.board) {
        camera.fly(camera.home);
        review = reviewOf(game, camera, board, darts);
        rehearsals.start(0);
      }
      picture = { wall, darts, board, region: regionToShow() };
      aiming = warned = false;
    },
    caption,
    panel,
    key,
    focus: () => picture.board?.centre ?? anchor(),
    tap(at, { lens }) {
      if (picture.board) return;
      // A tap just past the edge means the edge.
      const slack = Math.max(0.5, 8 / lens.scale);
      const onto = (value: number) =>
        Math.abs(value) > wall + slack ? value : Math.min(Math.max(value, -wall), wall);
      const point = latticePoint({ x: onto(at.x), y: onto(at.y) });
      if (round.isOnWall(point)) throwAt(point);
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
