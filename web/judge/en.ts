import notes from "../../core/judge/notes.json";

export default {
  ...notes,

  editor: "Your {0} solution. Press Escape and then Tab to leave the editor.",
  language: "Language",
  open: "Open…",
  save: "Save",
  reset: "Template",
  kit: "Kit (.zip)",
  earlier: "Earlier drafts",
  earlierDraft: "Draft {0} (lines: {1})",
  replacedDraft: "What you had is kept under “Earlier drafts”.",
  notSaved: "This browser is not keeping your draft. Use Save before you leave.",
  tooLarge: "The source is larger than the limit of {0} MB.",
  notSource: "“{0}” is not a text file. Open a C++ or Python source.",
  unreadable: "“{0}” could not be read. Open one source file.",
  dropHere: "Drop a source file to open it",

  start: "Run",
  stop: "Stop",
  stopped: "Stopped.",
  stale: "Out of date: the code or the input has changed since. Press Run.",
  intro: "Write, open or drop a solution. A failing case comes back as a replay.",
  privacy: "It compiles and runs in this browser, so your code goes nowhere.",
  "firstRun.cpp": "The first run downloads a compiler of about {0} MB, and keeps it.",
  "firstRun.python": "The first run downloads Python, about {0} MB, and keeps it.",
  ownInput: "Use my own input",
  ownInputHint: "Leave it empty for our cases.",
  inputNotKept: "This input will not outlast a reload.",
  ownLimit: "Time limit (s)",
  contestLimit: "Contest’s",

  "stage.compile": "Compiling…",
  "stage.download": "Downloading: {0} of {1} MB",
  "stage.start": "Starting…",
  "stage.run": "Judging: {0} of {1} cases",
  "stage.locate": "Too slow. Finding the case…",
  pastLimit:
    "It is past the limit. A browser is slower than a contest, so it gets up to {0} s here.",

  CE: "Compile error",
  judgedIn: "Judged in {0} s. The longest run took {1} ms.",

  moreCases: "Try ten times as many cases",
  watchMine: "Watch it work",
  shortLink:
    "This link leaves out most of the grid. To pass on all of it, watch it and press Share.",
  watchFailure: "Watch it fail",
  link: "Link to the replay",
  copyLink: "Copy link",
  failingInput: "Failing input",
  failingInputOfSet: "Failing input, from test set {0}",
  copyInput: "Copy input",
  errors: "Standard error",
  log: "All that the compiler said",
  line: "Line {0}",

  undecided: "The browser cannot judge this",
  "obstacle.wasm64":
    "C++ needs 64-bit WebAssembly, which this browser lacks. Chrome 133 and Firefox 134 have it. Python works here.",
  "obstacle.java": "This is Java, and the browser runs only C++ and Python.",
  "obstacle.recursion":
    "The program goes deeper than a browser's stack, which holds a few thousand calls.",
  "obstacle.clang":
    "The browser's compiler, Clang, refuses this source. The contest's, GCC, may accept it.",
  "obstacle.header":
    "The source includes a header of your own, and the browser takes one file. Paste the header in.",
  "obstacle.time":
    "The program passed the time limit here, but by so little that a contest's faster machine might not.",
  "obstacle.arithmetic":
    "The program passed the time limit on long double or 128-bit arithmetic, which a browser does many times slower.",
  "obstacle.nearMemory":
    "The program comes near the memory limit, and a browser cannot measure that finely.",
  "obstacle.module": "The program imports a module that the browser's Python lacks.",
  "obstacle.wordSize":
    "The program needs a 64-bit size or index, and the browser's Python has 32 bits.",
  "obstacle.intrinsics": "The program uses x86 intrinsics or assembly, and this is no x86.",
  "obstacle.gnu": "The program uses something that only GCC has, such as pb_ds. This is Clang.",
  "obstacle.system": "The program needs something of the operating system's that a browser lacks.",
  "obstacle.memory": "The program reserves more memory than this browser can give it.",
  "obstacle.compiler": "The compiler ran out of stack or memory on this source.",
  useCommand: "So there is no verdict. Save the file, and judge it on your own machine:",
  getCommand: "“npm run build” in a clone of Blindfold makes this command.",

  badInput: "Your input cannot be used",
  onlyCpp: "Semia takes only C++",
  whyOnlyCpp:
    "Its grader calls two functions of yours, as in the contest. Press Template to see them.",
  notInstalled: "This site cannot run that language",
  install: "Install it beside the playground, and start the playground again:",
  broken: "The judge could not run",
  tryAgain: "Check your connection, and press Run again.",
};
