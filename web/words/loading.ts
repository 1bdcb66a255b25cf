import type { Translation } from "./words.ts";

// What is said of a download. The element needs these before any catalogue has arrived.
export const loadingEn = {
  loading: "Loading…",
  noDownload: "The puzzle could not be downloaded.",
  retry: "Try again",
};

export const loadingKo: Translation<typeof loadingEn> = {
  loading: "불러오는 중…",
  noDownload: "퍼즐을 내려받지 못했습니다.",
  retry: "다시 시도",
};
