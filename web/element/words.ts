import { type Translation, wordsFrom } from "../words/words.ts";

// What the element says before any catalogue has arrived, or when none can.
const en = {
  badValue: "{0}=“{1}” is not allowed. Use one of: {2}.",
  loading: "Loading…",
  noWasm: "This puzzle needs WebAssembly, which is off or blocked here.",
  noDownload: "The puzzle could not be downloaded.",
  retry: "Try again",
};

const ko: Translation<typeof en> = {
  badValue: "{0}=“{1}” 값은 쓸 수 없습니다. 가능한 값: {2}",
  loading: "불러오는 중…",
  noWasm: "이 퍼즐에는 WebAssembly가 필요한데, 지금은 꺼져 있거나 차단되어 있습니다.",
  noDownload: "퍼즐을 내려받지 못했습니다.",
  retry: "다시 시도",
};

export const elementWords = { en: wordsFrom(en), ko: wordsFrom(ko) };
