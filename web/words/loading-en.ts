// What is said of a download. The element needs these before any catalogue has arrived.
export const loadingEn = {
  loading: "Loading…",
  noDownload: "The puzzle could not be downloaded.",
  retry: "Try again",
};
