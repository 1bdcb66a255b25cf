// What the element needs before it knows which puzzle a `src` is of. The site serves it as a file of its own.
import { type Language, wordsFrom } from "../words/words.ts";
import { fetchRecording, isInline } from "./src.ts";

const words = {
  en: wordsFrom({
    missing: "The recording “{0}” is missing: its server answered {1}.",
    unreachable:
      "The recording “{0}” could not be downloaded. Check the connection. Another site must allow it by CORS.",
    damaged: "The recording in src is cut short or damaged.",
  }),
  ko: wordsFrom({
    missing: "기록 “{0}” 파일이 없습니다(서버 응답: {1}).",
    unreachable:
      "기록 “{0}” 파일을 내려받지 못했습니다. 연결을 확인하세요. 다른 사이트의 파일은 CORS 허용이 필요합니다.",
    damaged: "src의 기록이 잘렸거나 손상되었습니다.",
  }),
};

export interface Downloaded {
  /** For the core to read. */
  text: string;
  /** The name on its first line. */
  puzzle?: string;
}

/** Rejects with a refusal in that language, which has a `cause` if another try might help. */
export async function download(src: string, lang: Language): Promise<Downloaded> {
  try {
    const text = await fetchRecording(src);
    return { text, puzzle: text.trimStart().split(/\s+/, 3)[2] };
  } catch (cause) {
    const t = words[lang];
    const key = typeof cause === "number" ? "missing" : "unreachable";
    const error = isInline(src)
      ? new Error(t("damaged"))
      : new Error(t(key, src.slice(0, 200), String(cause)), { cause });
    throw Object.assign(error, { name: "Refusal" });
  }
}
