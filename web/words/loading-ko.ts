import type { loadingEn } from "./loading-en.ts";
import type { Translation } from "./words.ts";

export const loadingKo: Translation<typeof loadingEn> = {
  loading: "불러오는 중…",
  noDownload: "퍼즐을 내려받지 못했습니다.",
  retry: "다시 시도",
};
