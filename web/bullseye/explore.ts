import { html } from "lit/html.js";
import type { Spot } from "../board/board.ts";
import { keepInView, type Point, shotAround } from "../board/camera.ts";
import type { Scene } from "../player/contract.ts";
import { withProgram } from "../player/explore.ts";
import { inputBox } from "../player/input.ts";
import { legendOf, type Sign } from "../player/legend.ts";
import { layerPicker, strategyPicker } from "../player/widgets.ts";
import type { Markup } from "../ui/controls.ts";
import { button } from "../ui/controls.ts";
import type { Bullseye } from "./game.ts";
import { drawHandle } from "./marks.ts";
import { describePicture, drawPicture, type Picture, signsOf } from "./picture.ts";
import { plot } from "./plot.ts";
import { Rehearsals } from "./rehearsals.ts";
import { strideAt, wallFraming } from "./shots.ts";

export default function explore(game: Bullseye): Scene {
  const { session } = game;
  const { wall, leastRadius, mostRadius } = session.limits();
  const resizable = leastRadius < mostRadius;
  const rehearsals = new Rehearsals(game, () => game.shows(scene));
  let board = session.board();
  /** Where on the rim its handle is. */
  let angle = Math.PI / 4;

  const onRim = (): Point => ({
    x: board.centre.x + board.radius * Math.cos(angle),
    y: board.centre.y + board.radius * Math.sin(angle),
  });

  const chosenSearch = () => rehearsals.searches.find(({ name }) => name === game.state.strategy);

  function picture(): Picture {
    const search = chosenSearch();
    if (game.state.layer === "regions")
      return { wall, board, darts: [], contours: search?.contours };
    return { wall, board, darts: search?.darts ?? [] };
  }

  function move(centre: Point, radius: number): void {
    session.moveBoard(centre, radius);
    rehearsals.start();
    game.act();
  }

  function spots(): Spot[] {
    const { t } = game;
    // These stay as they were when a drag began, so a centre that gave way to the radius goes back.
    const { centre, radius } = board;
    const stride = strideAt(game.shot);
    const at = onRim();
    const bull: Spot = {
      label: t("handle.centre", centre.x, centre.y),
      at: centre,
      stride,
      drag: (to) => move(to, radius),
      nudge(to) {
        move(to, radius);
        game.look(keepInView(game.shot, board.centre));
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
        game.look(keepInView(game.shot, onRim()));
      },
    };
    return resizable ? [bull, rim] : [bull];
  }

  const signs = (): Sign[] =>
    game.state.layer === "regions" ? [{ text: game.t("about.regions") }] : signsOf(game, picture());
  const legend = () => legendOf(signs());

  function panel(): Markup {
    const { t } = game;
    const zoomTo = (point: Point) => game.look(shotAround([point], 2));
    return [
      legend(),
      html`<div class="row">${layerPicker(game)}${strategyPicker(game, true)}</div>`,
      plot(game, rehearsals.searches, {
        own: game.state.mine === "no" ? undefined : chosenSearch(),
      }),
      html`<div class="row even">
        ${button(t("zoom.centre"), () => zoomTo(board.centre))}
        ${button(t("zoom.rim"), () => zoomTo(onRim()))}
      </div>`,
      inputBox(game),
    ];
  }

  const invitation = () => game.t(resizable ? "drag.both" : "drag.centre");

  const scene: Scene = {
    framing: () => wallFraming(wall),
    refresh() {
      board = session.board();
      if (game.state.mine === "recorded") rehearsals.start(0);
    },
    caption() {
      const { t } = game;
      const { centre, radius } = board;
      const search = chosenSearch();
      const failed = search && search.darts.at(-1)?.reply !== "CENTER";
      return `${failed ? t("ranOut", search.name) : invitation()} ${t("boardAt", centre.x, centre.y, radius)}`;
    },
    panel,
    legend,
    signs,
    spots,
    focus: () => board.centre,
    complete: () => rehearsals.complete(),
    describe: () => describePicture(game, picture()),
    draw(pen) {
      drawPicture(pen, game, picture());
      if (game.state.fixed) return;
      drawHandle(pen, board.centre);
      if (resizable) drawHandle(pen, onRim(), angle);
    },
  };
  rehearsals.start(0);
  return withProgram(game, scene, invitation);
}
