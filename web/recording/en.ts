import notes from "../../core/common/recording_notes.json";

/** What only a puzzle that reads recordings has to say. */
export const recordingEn = {
  ...notes,
  running: "Running your program…",
  notRun: "Your program gave no result here. Run it on this input in the Judge tab to see why.",
  untried: "The program was not recorded from this start.",
  "legend.untried": "not tried",
  someUntried: "Wrong on {0} of the {1} starts tried, out of {2}.",
  tapStart: "Tap a start to watch it.",
  dragHer: "Drag Semia.",
  ownCodebook: "This grid is a program’s own. That program’s Semia looks for {0}.",
};
