import { html } from "lit/html.js";
import type { Spot } from "../board/board.ts";
import type { Point } from "../board/camera.ts";
import type { Markup, Scene } from "../player/contract.ts";
import { button } from "../player/controls.ts";
import { inputBox, layerPicker, strategyPicker } from "../player/widgets.ts";
import type { Bullseye } from "./game.ts";
import { drawHandle } from "./marks.ts";
import { describePicture, drawPicture, type Picture } from "./picture.ts";
import { plot } from "./plot.ts";
import { Rehearsals } from "./rehearsals.ts";
import { keepInView, shotAround, strideAt, wallCamera } from "./shots.ts";

export const layers = ["darts", "regions"] as const;

export function explore(game: Bullseye): Scene {
  const { session } = game;
  const { round } = session;
  const { wall, leastRadius, mostRadius } = round.limits();
  const resizable = leastRadius < mostRadius;
  const camera = wallCamera(wall);
  const rehearsals = new Rehearsals(game, () => game.shows(scene));
  let board = round.board();
  /** Where on the rim its handle is. */
  let angle = Math.PI / 4;

  const onRim = (): Point => ({
    x: board.centre.x + board.radius * Math.cos(angle),
    y: board.centre.y + board.radius * Math.sin(angle),
  });

  function picture(): Picture {
    const search = rehearsals.searches.find(({ name }) => name === session.strategy);
    if (game.layer === "regions") return { wall, board, darts: [], contours: search?.contours };
    return { wall, board, darts: search?.darts ?? [] };
  }

  function move(centre: Point, radius: number): void {
    round.moveBoard(centre, radius);
    session.edited();
    rehearsals.start();
    game.changed();
  }

  function spots(): Spot[] {
    const { t } = game;
    // These stay as they were when a drag began, so a centre that gave way to the radius goes back.
    const { centre, radius } = board;
    const stride = strideAt(camera);
    const at = onRim();
    const bull: Spot = {
      label: t("handle.centre", centre.x, centre.y),
      at: centre,
      stride,
      drag: (to) => move(to, radius),
      nudge(to) {
        move(to, radius);
        keepInView(camera, board.centre);
      },
    };
    const rim: Spot = {
      label: t("handle.rim", radius),
      at,
      stride,
      drag({ x, y }) {
        angle = Math.atan2(y - centre.y, x - centre.x);
        move(centre, Math.hypot(x - centre.x, y - centre.y));
      },
      nudge({ x, y }) {
        move(centre, radius + (x - at.x) + (y - at.y));
        keepInView(camera, onRim());
      },
    };
    return resizable ? [bull, rim] : [bull];
  }

  function legend(): Markup {
    const { t } = game;
    return game.layer === "regions"
      ? html`<p class="aside">${t("about.regions")}</p>`
      : html`<p class="aside">
          <b class="good" aria-hidden="true">●</b> HIT
          <b class="bad cross" aria-hidden="true">✕</b> MISS
        </p>`;
  }

  function panel(): Markup {
    const { t } = game;
    const zoomTo = (point: Point) => {
      camera.fly(shotAround(point));
      game.show();
    };
    return [
      legend(),
      html`<div class="row">${layerPicker(game, layers)}${strategyPicker(game, true)}</div>`,
      plot(game, rehearsals.searches),
      html`<div class="row even">
        ${button(t("zoom.centre"), () => zoomTo(board.centre))}
        ${button(t("zoom.rim"), () => zoomTo(onRim()))}
      </div>`,
      inputBox(game),
    ];
  }

  const scene: Scene = {
    camera,
    refresh() {
      board = round.board();
    },
    caption() {
      const { t } = game;
      const { centre, radius } = board;
      return `${t(resizable ? "drag.both" : "drag.centre")} ${t("boardAt", centre.x, centre.y, radius)}`;
    },
    panel,
    legend,
    spots,
    focus: () => board.centre,
    complete: () => rehearsals.complete(),
    describe: () => describePicture(game, picture()),
    draw(pen) {
      drawPicture(pen, game, picture());
      drawHandle(pen, board.centre);
      if (resizable) drawHandle(pen, onRim(), angle);
    },
  };
  rehearsals.start(0);
  return scene;
}
