// All that a puzzle's lean build leaves out.
import { recordingEn } from "./en.ts";
import { recordingKo } from "./ko.ts";
import { Runner } from "./runner.ts";

export const recordings = { words: { en: recordingEn, ko: recordingKo }, Runner };
