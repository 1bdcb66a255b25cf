import notes from "../../core/expogo/notes.json";
import { en as common } from "../words/en.ts";

export default {
  ...common,
  ...notes,
  levels: "Range",
  "level.0": "±9",
  "level.2": "±100",
  "level.3": "±10⁹",

  N: "north",
  S: "south",
  E: "east",
  W: "west",
  target: "Target",
  standing: "Now on",
  toGo: "To go",
  jumps: "Jumps",
  case: "Case",
  plane: "A grid. The pogo stick is on {0} and the target on {1}. The next jump covers {2}.",
  jumped: "Jump {0} went {1} {2}, to {3}.",

  help: "You start on (0, 0) with a pogo stick. Your first jump covers 1, and each one after it is twice as long: 2, 4, 8…\nEach jump goes north, south, east or west. Land exactly on the target, in as few jumps as you can.\nSome targets cannot be reached at all. For those, the right answer is Impossible.",
  goal: "Your jumps cover 1, 2, 4, 8… Land on {0} in as few as you can. If there is no way, press Impossible.",
  next: "The next covers {0}.",
  jump: "Jump {0} by {1}, to {2}",
  impossible: "Impossible",

  "intro.solver": "The target is {0}, and each jump is twice as long as the one before.",
  "intro.recorded": "This is a recorded answer for the target {0}.",
  announced: "The answer's length is {0}, so it is judged after that jump.",
  "course.good": "That is on the shortest way.",
  "course.past": "That is the target, but the answer goes on.",
  "course.longer": "This is no longer the shortest way.",
  "course.lost": "From here, no jumps reach the target.",
  "course.never": "No jumps can reach this target.",
  "about.diamond": "The diamond holds every point that the jumps still open can reach.",
  "expogo.even":
    "|X| + |Y| is {2}, which is even. Only the first jump is odd, so no way ends on ({0}, {1}).",
  "expogo.enough":
    "|X| + |Y| is {0}, which is odd. The jumps up to number {1} are the first to cover it: they add up to {2}.",
  "expogo.settle":
    "To end on ({2}, {3}), jump {0} takes the longer axis: {1} {subject}, from ({4}, {5}).",
  "expogo.follow": "Jump {0} goes {1} {subject}, as settled. That leaves ({2}, {3}) to go.",
  "expogo.oddAxis":
    "In units of {1}, ({2}, {3}) is left. Go {subject}, on the odd axis: halved, that leaves ({4}, {5}), an odd sum again.",
  "expogo.finish": "Jump {0} goes {1} {subject}, right onto the target.",
  "expogo.outOfReach":
    "No jumps from {2} upward can add up to the ({0}, {1}) that is left. Undo a jump.",
  "expogo.detour": "From here it takes {0} jumps in all, but {1} would do. Undo a jump.",

  "layer.reachable": "Reachable",
  "layer.jumps": "Jumps needed",
  "about.reachable": "Shaded points can be reached, like the dark squares of a checkerboard.",
  "about.jumps": "Each diamond takes one jump more than the one inside it.",
  takes: "The shortest way lands on {0} with jump {1}.",
  even: "{0} cannot be reached: X + Y is even.",
  dragIt: "Drag the target.",
  targetAt: "The target is on {0}.",
  "expogo.badTarget": "X and Y must be integers from −10⁹ to 10⁹, and not both 0.",
};
