import { Advice, npmTool, run, which } from "./run.js";

export const chromiumPath = () =>
  process.env.CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");
export const firefoxPath = () => process.env.FIREFOX ?? which("firefox-esr", "firefox");

const WEBKIT = ["webkit2gtk-driver", "xvfb", "xauth"];
const hasWebKit = () =>
  process.platform !== "linux" || ["WebKitWebDriver", "xvfb-run"].every((name) => which(name));

/** Chromium otherwise calls home at every start. */
export const quietFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** Finds Chromium, Firefox and, on Linux, WebKit, or installs them. */
export async function browsers() {
  const missing = [
    ...(chromiumPath() ? [] : ["chromium"]),
    ...(firefoxPath() ? [] : ["firefox-esr"]),
    ...(hasWebKit() ? [] : WEBKIT),
  ];
  if (missing.length === 0) return;
  if (process.getuid?.() === 0 && which("apt-get")) {
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    await run("Updating the list of packages", ["apt-get", "update"], { env });
    await run(
      `Installing ${missing.join(", ")}`,
      ["apt-get", "install", "-y", ...missing, "fonts-noto-cjk"],
      { env },
    );
    return;
  }
  if (!chromiumPath()) {
    await run("Installing Chromium", [npmTool("playwright"), "install", "chromium"], {
      advice: "Install Chromium or Chrome, and put it on the PATH or set CHROMIUM to its path.",
    });
  }
  if (!firefoxPath())
    throw new Advice("The tests need Firefox. Put it on the PATH, or set FIREFOX to its path.");
  if (!hasWebKit()) {
    throw new Advice(
      `The tests need WebKit. On Debian or Ubuntu: sudo apt-get install ${WEBKIT.join(" ")}`,
    );
  }
}
