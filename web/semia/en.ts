import notes from "../../core/semia/notes.json";

export default {
  ...notes,
  levels: "Friends",
  "level.1": "1",
  "level.3": "3",
  "level.5": "5",
  "level.9": "9",

  up: "{0} up",
  down: "{0} down",
  left: "{0} left",
  right: "{0} right",
  upLeft: "up and left",
  upRight: "up and right",
  downLeft: "down and left",
  downRight: "down and right",
  quadrant: "Quadrant {0}, {1}",
  friend: "Friend {0}",
  slot: "slot {0}",
  fog: "Fog, with Semia in the middle.",
  semiaAt: "Semia is on ({0}, {1}).",
  friendAt: "Friend {0} is on ({1}, {2}), in quadrant {3}.",
  found: "The nearest {0} is {1}.",
  got: "Get({0}, {1}) gave {2}.",
  placed: "Friend {0} is in quadrant {1}.",
  wrongChip: "{0} is in {1}, not {2}",
  value: "Value: {0}",

  "goal.one":
    "You are Semia, blindfolded, and a friend hides in one of the four quadrants around you. Press Find to sense the spirit's mark, then tap the quadrant.",
  "goal.many":
    "You are Semia, blindfolded, and {0} friends hide around you. Read the spirit's numbers with one Find and four Gets, then put each friend in a quadrant.",
  "ask.find": "Use Find to learn which slot that is.",
  "ask.get": "Tap a cell of each slot you need, even your own.",
  "ask.sheet": "Put each number in its slot below.",
  "ask.place": "Tap the quadrant where {0} hides.",
  "ask.submit": "Everyone is placed. Submit!",
  "hint.slot": "You did not read {1} in slot {0}. Each cell now shows its slot.",
  "hint.arrow": "The arrow points at friend {0}, in quadrant {1}.",
  "hint.digits": "The numbers that you read put friend {0} in quadrant {1}.",
  number: "Number to Find",
  mana: "Mana left: Find {0}, Get {1}",
  submit: "Submit",
  codebook: "Codebook",
  worksheet: "Worksheet",
  placeThese: "Place these friends",
  trueStart: "You stood on ({0}, {1}). Zoom in to read the grid.",
  "semia.beacon.codebook": "The only {0} is on friend A's cell.",
  "semia.corner.codebook": "The only {0} is on the top left corner.",
  "semia.guess.codebook":
    "There is no marker: counting from the top left corner, you can only guess.",
  "book.oneSlot":
    "Cells an even number of rows and columns from it are slot 0. Read one to place the rest.",
  "book.slots":
    "That cell is slot 0, and this block repeats from it in every direction. Read slots 0 to {0}.",
  "book.block":
    "Slots: 0 if the rows and columns from there are both even, 1 if only columns are odd, 2 if only rows, 3 if both.",
  "book.tooFew": "There are too few numbers, so the code may lie.",

  eyes: "Point of view",
  "eyes.semia": "Semia knows",
  "eyes.spirit": "Spirit sees",
  "eyes.map": "All starts",
  "intro.solver":
    "The friends have hidden. The spirit sees them, but not Semia, and may write a number on every cell.",
  "intro.recorded": "This is a recorded round. Step through it to see each call.",
  "semia.beacon.writes":
    "The spirit writes the only {0} on friend A, and on every other cell a base-{1} digit of the answer as seen from there.",
  "semia.corner.writes":
    "The spirit writes the only {0} on the corner, and on every other cell a base-{1} digit of the answer as seen from there.",
  "semia.guess.writes":
    "The spirit writes on every cell a base-{1} digit of the answer as seen from there, and no marker.",
  "semia.chevron.writes":
    "The spirit draws a figure in {0}s that names the two highest of B to F, and fills the rest with base-{1} digits.",
  "semia.step.find": "Find the marker, {0}.",
  "semia.beacon.orients":
    "That is friend A, so A is in quadrant {1}, and the offset's parity puts Semia on slot {0}.",
  "semia.corner.orients": "That is the corner, so Semia stands on ({2}, {3}), which is slot {0}.",
  "semia.guess.orients": "With no marker to go by, Semia just assumes that she stands on slot 0.",
  "semia.chevron.orients":
    "The arrow's slope names the figure: the highest two are {text}, and Semia stands on slot {0}.",
  "semia.step.get": "Read slot {2}, which is the cell at ({0}, {1}).",
  "semia.step.decode":
    "Each number less one is a digit in base {0}; together they make {1}, which spells out the quadrants.",
  "semia.step.answer": "Name the quadrants.",
  "semia.step.lostFind":
    "This round is down to luck: your one Find went on {0}, and only the marker, {1}, shows the slots.",
  "semia.step.lostGets": "This round is down to luck. Slots still unread: {0}. Gets left: {1}.",
  "semia.step.noCodebook":
    "This grid is a contestant's own, so there is no codebook to give a hint from.",

  "layer.map": "Right or wrong",
  "layer.numbers": "Numbers",
  "layer.slots": "Slots",
  "layer.regions": "Regions",
  "layer.illegal": "Illegal starts",
  "about.numbers": "A stronger shade is a larger number. Zoom in to read them.",
  "about.slots": "A cell's slot says which digit it holds. Zoom in to see.",
  "about.regions": "All cells of a region see the same answer.",
  "about.illegal": "Semia never starts on a stripe: within one row or column of a friend.",
  "legend.right": "right",
  "legend.wrong": "wrong",
  "legend.illegal": "no start",
  allRight: "Right on all {0} starts.",
  someWrong: "Wrong on {0} of {1} starts.",
  dragThem: "Drag the friends, or Semia.",
  numbers: "Numbers",
  fits: "{0}{1} = {2} codes cover all {3} answers.",
  overflows: "{0}{1} = {2} codes are too few for {3} answers.",
  watchFailing: "Watch a failure",
  break: "Find a bad board",
  unbreakable: "There is none: with this many numbers, every answer has a code of its own.",
  noBreak: "Hundreds of random boards all survived. Try fewer numbers.",
};
