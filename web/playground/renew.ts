// Share and the Judge tab are downloaded on demand, and say so if that fails. Asking again may never
// help: some browsers remember a failed import, and a site that is published anew has other files.
// So a second failure reloads the page, which keeps the round, provided that the site answers.
let failed = false;

addEventListener("vite:preloadError", () => {
  if (failed) {
    fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => ok && location.reload(),
      () => {},
    );
  }
  failed = true;
});
