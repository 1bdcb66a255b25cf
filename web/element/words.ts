import { loadingEn } from "../words/loading-en.ts";
import { loadingKo } from "../words/loading-ko.ts";
import { type Translation, wordsFrom } from "../words/words.ts";

// What the element says before any catalogue has arrived, or when none can.
const en = {
  ...loadingEn,
  badValue: "{0}=“{1}” is not allowed. Use one of: {2}.",
  noWasm: "This puzzle needs WebAssembly, which is off or blocked here.",
  srcMissing: "The recording “{0}” is missing: its server answered {1}.",
  srcUnreachable:
    "The recording “{0}” could not be downloaded. Check the connection. Another site must allow it by CORS.",
  srcDamaged: "The recording in src is cut short or damaged.",
};

const ko: Translation<typeof en> = {
  ...loadingKo,
  badValue: "{0}=“{1}” 값은 쓸 수 없습니다. 가능한 값: {2}",
  noWasm: "이 퍼즐에는 WebAssembly가 필요한데, 지금은 꺼져 있거나 차단되어 있습니다.",
  srcMissing: "기록 “{0}” 파일이 없습니다(서버 응답: {1}).",
  srcUnreachable:
    "기록 “{0}” 파일을 내려받지 못했습니다. 연결을 확인하세요. 다른 사이트의 파일은 CORS 허용이 필요합니다.",
  srcDamaged: "src의 기록이 잘렸거나 손상되었습니다.",
};

export const elementWords = { en: wordsFrom(en), ko: wordsFrom(ko) };
