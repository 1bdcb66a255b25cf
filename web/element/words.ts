import { loadingEn } from "../words/loading-en.ts";
import { loadingKo } from "../words/loading-ko.ts";
import { type Translation, wordsFrom } from "../words/words.ts";

// What the element says before any catalogue has arrived, or when none can.
const en = {
  ...loadingEn,
  badValue: "{0}=“{1}” is not allowed. Use one of: {2}.",
  noWasm: "This puzzle needs WebAssembly, which is off or blocked here.",
};

const ko: Translation<typeof en> = {
  ...loadingKo,
  badValue: "{0}=“{1}” 값은 쓸 수 없습니다. 가능한 값: {2}",
  noWasm: "이 퍼즐에는 WebAssembly가 필요한데, 지금은 꺼져 있거나 차단되어 있습니다.",
};

export const elementWords = { en: wordsFrom(en), ko: wordsFrom(ko) };
