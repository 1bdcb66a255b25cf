import { type Translation, wordsFrom } from "../words/words.ts";

const en = {
  puzzles: "Puzzles",
  semia: "Semia",
  expogo: "Expogo",
  bullseye: "Bullseye",
  tag: "Tag",
  judge: "Judge",
  share: "Share",
  editorial: "Read Semia's editorial: from one friend to sixteen numbers",
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
  noDownload: "That part could not be downloaded. Check your connection and try again.",
};

const ko: Translation<typeof en> = {
  puzzles: "퍼즐",
  semia: "세미아",
  expogo: "Expogo",
  bullseye: "Bullseye",
  tag: "술래잡기",
  judge: "채점",
  share: "공유",
  editorial: "세미아 풀이 읽기: 친구 한 명에서 수 16개까지",
  otherLanguage: "English",
  theme: "밝은 화면과 어두운 화면 전환",
  noDownload: "필요한 파일을 내려받지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
};

export const playgroundWords = { en: wordsFrom(en), ko: wordsFrom(ko) };
