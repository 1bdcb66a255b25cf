import notes from "../../core/semia/notes.json";
import { en as common } from "../words/en.ts";

export default {
  ...common,
  ...notes,
  levels: "Level",
  "rung.1": "1",
  "rung.2": "2",
  "rung.3": "3",
  "rung.4": "4",
  "rung.5": "5",
  "rung.6": "6",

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
  fog: "Fog, with Semia in the middle.",
  semiaAt: "Semia is on ({0}, {1}).",
  friendAt: "Friend {0} is on ({1}, {2}), in quadrant {3}.",
  found: "The nearest {0} is {1}.",
  got: "Get({0}, {1}) gave {2}.",
  placed: "Friend {0} is in quadrant {1}.",
  wrongChip: "{0} is in {1}, not {2}",

  help: "You are Semia, blindfolded on a playground of 200 × 200 cells. Your friends have hidden. Say for each one which way they are from you: up or down, and left or right. Those four ways are the quadrants. No friend is in your row or column, or in the next one.\nA spirit helps. It sees the friends, but not you, and writes a number from 1 to 24 on every cell.\nYou may use Find once. It tells you how far the nearest cell with a number of your choice is.\nYou may use Get four times. It reads the number on your own cell, or on one that touches it.\nThe puzzle: what code should you and the spirit agree on beforehand? The levels teach one, and “Play unguided” leaves you with these rules alone.",
  "opening.hide":
    "Semia is playing hide-and-seek. Her friends run off and hide on a huge playground of cells.",
  "opening.write":
    "A spirit sees them, and writes a clue on every cell: a number from 1 to 24. It cannot know where Semia will stand.",
  "opening.fog":
    "You are Semia, blindfolded. You can sense only a few of the numbers. Can you tell which way each friend is?",
  "opening.next": "Next",
  "opening.begin": "Let's play",
  "opening.skip": "Skip",

  "semia.find.introduction":
    "Level 1 of 6. The spirit wrote a marker, {0}, only on the cell where friend A hides. Press Find to sense where it is.",
  "semia.find.learned":
    "A marker shows you one friend. But you get only one Find a round, so more friends need another trick.",
  "semia.get.introduction":
    "Level 2 of 6. No marker. On every cell the spirit wrote which way A is from there. Tap a ? to read it. That is a “Get”.",
  "semia.get.learned":
    "The colours show what each cell says. No friend hides in line with you, so the cells beside you agree. But so far a number speaks for one friend.",
  "semia.pair.introduction":
    "Level 3 of 6. Two friends. With numbers from 1 to 16, one number can speak for both. Tap any ?.",
  "semia.pair.learned":
    "4 ways for A and 4 for B make 16 numbers. Three friends would need 64, but the spirit can only write up to 24.",
  "semia.turns.introduction":
    "Level 4 of 6. Five friends are too many for one number, so cells take turns to speak. First, Find the marker on A.",
  "semia.turns.learned":
    "One Find did two jobs. It showed A, and odd or even steps from A told you which cell speaks for whom. Half the tile is still unused.",
  "semia.nine.introduction":
    "Level 5 of 6. All nine! The marker shows A, and four kinds of cell speak for two friends each. You have just four Gets.",
  "semia.nine.learned":
    "You beat the puzzle! Find gave one friend and four Gets gave eight, with numbers only up to 17. A bonus level shows another way.",
  "semia.contest.introduction":
    "Level 6 of 6. This puzzle is from a programming contest. The usual answer marks the playground's top left cell, not a friend. Find it.",
  "semia.contest.learned":
    "You have finished every level! With no friend under the marker, the code needed numbers up to 24. Level 5 needed 17. Could fewer do?",

  "semia.ask.arrow":
    "Friend {text} hides on it. Tap the coloured corner that the arrow points into.",
  "semia.ask.lay":
    "Who does each cell speak for? {text}, if its row and column counts are both even. So tap a ? where “even” meets “even”.",
  "semia.ask.layBlind":
    "With no marker to count from, you can only guess how the tile lies. Tap a cell to put {text} there.",
  "semia.ask.layParts":
    "Cells take turns again, each with one part of a code. For part #1, tap a ? where “even” meets “even”.",
  "semia.ask.keep":
    "The other cells follow: one 2 × 2 tile repeats from the marker, as below. If {text} is where even meets even, keep it.",
  "semia.ask.read": "Tap a cell marked {text} to read its number. Gets left: {4}.",
  "semia.ask.readAny": "Tap any ? to read its number.",
  "semia.ask.alone":
    "You read {2}. The key below shows which corner that means. Tap that corner of the big board to put friend {text} there.",
  "semia.ask.spot":
    "You read {2}. Where is {2} inside its small box below? Friend {text} hides that way. Tap that corner of the big board.",
  "semia.ask.box":
    "Now friend {text}, from the same {2}. Which of the four boxes holds it? Tap that corner of the big board.",
  "semia.ask.digits":
    "Four parts make one code, like a PIN. Its key is too big to show, so here is what yours means. Tap friend {text}'s corner of the big board.",
  "semia.ask.place": "Tap the quadrant where {text} hides.",
  "semia.ask.free": "Use your Find and Gets as you like. Tap a quadrant to put {text} there.",
  "semia.ask.noGets":
    "Your Gets are spent, and {text}'s number is unread. Guess a quadrant, or start a new round.",
  "semia.ask.lostFind":
    "Your one Find went on {3}, and the marker is {0}. Guess a quadrant for {text}, or start a new round.",
  "semia.ask.submit": "Everyone is placed. Submit your answer, and the blindfold comes off!",
  "semia.hint.arrow": "The arrow points at friend {text}, in quadrant {0}.",
  "semia.hint.number": "The numbers that you read put friend {text} in quadrant {0}.",
  "semia.hint.tile":
    "The tile's {text} belongs on the outlined cell, where an even row meets an even column.",
  "semia.hint.keep": "The tile lies right. Keep it.",

  "semia.slip.noFind":
    "You answered without Find. Only the marker, {3}, could have given you your bearings.",
  "semia.slip.otherFind": "Your Find went on {2}, which tells nothing. The marker was {3}.",
  "semia.slip.arrow": "The arrow pointed at {text}, in quadrant {1}. You chose {0}.",
  "semia.slip.column":
    "Your tile was one column off, so the cells spoke for other friends than you thought.",
  "semia.slip.row":
    "Your tile was one row off, so the cells spoke for other friends than you thought.",
  "semia.slip.both":
    "Your tile was one row and one column off, so the cells spoke for other friends than you thought.",
  "semia.slip.twice":
    "You read the same cell of the tile twice, so the number for {text} went unread.",
  "semia.slip.unread": "You never read the number that speaks for {text}.",
  "semia.slip.overflow":
    "The code itself overflowed: {2} numbers are too few for this board, so it lied about {text}.",
  "semia.slip.digits": "The digits put {text} in quadrant {1}. You chose {0}.",
  "semia.slip.key": "In the key, {2} puts {text} in quadrant {1}. You chose {0}.",

  odd: "odd",
  even: "even",
  nowhere: "nowhere",
  layHere: "Lay {0} here: {1} rows and {2} columns from the marker",
  aboutTile: "The labels count rows and columns from the marker. This tap spends no Get.",
  onlyPicture: "That is only a picture. Tap on the big board.",
  line: "one of {0} codes",
  keepTile: "Keep the tile",
  moveTile: "Move the tile",
  tile: "The tile, from the marker. Even row: {0} on an even column, {1} on an odd one. Odd row: {2} and {3}.",
  yourTile: "Your tile",
  rightTile: "How it really lay",
  key: "The key",
  "key.alone": "In the key, {0} is {1}.",
  "key.pair": "In the key, {0} is {1} in its box, and that box is {2}.",
  "key.only": "The key: each number means one corner for {0}.",
  "key.spot": "{0}: where in its box",
  "key.box": "{0}: which box",
  getsLeft: "Gets left: {0}",
  fullRules: "Play unguided",
  hiderAt: "Friend {0} is on ({1}, {2}).",
  holds: "It holds {0}.",
  "semia.plain.codebook": "There is no marker. Every cell holds the whole answer.",
  number: "Number to Find",
  submit: "Submit",
  trueStart: "You stood on ({0}, {1}). Tap anywhere to magnify its numbers.",
  "semia.beacon.codebook": "The only {0} is on friend A's cell.",
  "semia.corner.codebook": "The only {0} is on the top left corner.",
  "semia.guess.codebook":
    "There is no marker: the tile starts on the top left corner, and you can only guess where that is.",

  eyes: "Point of view",
  "eyes.semia": "Semia knows",
  "eyes.spirit": "Spirit sees",
  "eyes.map": "All starts",
  "intro.solver":
    "The friends have hidden. The spirit sees them, but not Semia, and may write a number on every cell.",
  leftOut: "A short link holds only the cells that the verdict is about. The rest are left blank.",
  "intro.recorded": "This is a recorded round. Each step is one of Semia’s calls.",
  "semia.beacon.writes":
    "The spirit writes the only {0} on friend A. The other cells take turns, in a repeating tile, to tell where the rest are from there.",
  "semia.corner.writes":
    "The spirit writes the only {0} on the corner, and on every other cell a base-{1} digit of the answer as seen from there.",
  "semia.guess.writes":
    "The spirit writes on every cell a base-{1} digit of the answer as seen from there, and no marker.",
  "semia.chevron.writes":
    "The spirit draws a figure in {0}s that names the two highest of B to F, and fills the rest with base-{1} digits.",
  "semia.wheel.writes":
    "The spirit draws a figure in {0}s that names a hand of five sets, one of them the highest four of B to I. The rest are base-{1} digits.",
  "semia.plain.writes": "On every cell the spirit writes the whole answer, as seen from there.",
  "semia.step.writeMarker":
    "The spirit writes the only {0} on friend A. With one friend, the other cells do not matter.",
  "semia.step.getAny": "Any cell will do, so Semia reads her own.",
  "semia.step.lookUp": "The key has turned each number into its friends' quadrants.",
  "semia.step.find": "Find the marker, {0}.",
  "semia.beacon.orients":
    "That is friend A, in quadrant {0}. Odd and even, counted from there, tell how the tile lies.",
  "semia.corner.orients":
    "That is the corner, so Semia stands on ({1}, {2}). Odd and even tell how the tile lies.",
  "semia.guess.orients":
    "With no marker to count from, Semia just assumes that the tile starts on her own cell.",
  "semia.chevron.orients":
    "The arrow's slope names the figure: the highest two are {text}. It also tells which cell holds which digit.",
  "semia.wheel.orients":
    "The arrow's slope names the hand: the highest four are one of {text}. It also tells which cell holds which digit.",
  "semia.step.get": "Read a cell marked {text}.",
  "semia.step.decode":
    "Each number less one is a digit in base {0}; together they make {1}, which spells out the quadrants.",
  "semia.step.answer": "Name the quadrants.",
  "semia.step.lostFind":
    "This round is down to luck: your one Find went on {0}, and the marker is {1}.",
  "semia.step.lostGets":
    "This round is down to luck. Cells of the tile still unread: {0}. Gets left: {1}.",
  "semia.step.noCodebook":
    "This grid is a contestant's own, so there is no codebook to give a hint from.",

  "layer.map": "Right or wrong",
  "layer.numbers": "Numbers",
  "layer.slots": "Slots",
  "layer.regions": "Regions",
  "layer.illegal": "Illegal starts",
  "about.numbers": "Each region has its own tile, drawn enlarged from afar.",
  "about.slots": "A cell's slot says which digit it holds. From afar the tile is drawn enlarged.",
  "about.regions": "All cells of a region see the same answer.",
  "about.illegal": "Semia never starts on a stripe: within one row or column of a friend.",
  "wheel.highest": "The wheel. The highest four are {0}.",
  "wheel.hand": "Hand {0} of 14",
  "legend.marker": "the marker, {0}",
  "legend.numbers": "Each number has a shade of its own.",
  "legend.right": "right",
  "legend.wrong": "wrong",
  "legend.illegal": "no start",
  allRight: "Right on all {0} starts.",
  someWrong: "Wrong on {0} of {1} starts.",
  dragThem: "Drag the friends, or Semia.",
  numbers: "Numbers",
  fits: "{0}{1} = {2} codes cover all {3} answers.",
  markerAlone: "With one friend the marker says it all, however few numbers there are.",
  overflows: "{0}{1} = {2} codes are too few for {3} answers.",
  watchFailing: "Watch a failure",
  break: "Find a bad board",
  unbreakable: "There is none: with this many numbers, every answer has a code of its own.",
  noBreak: "Hundreds of random boards all survived. Try fewer numbers.",
};
