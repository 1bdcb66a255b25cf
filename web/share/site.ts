// Where the site is published. Every link that the dialog hands out starts there.

const KEY = "blindfold.site";

/** Whether an address means something else, or nothing, on a reader's machine. */
export const isLoopback = ({ hostname }: Pick<URL, "hostname">): boolean =>
  /^(|(.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/.test(hostname);

/** Not URL.parse, which is newer than our oldest browsers. */
function parsed(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

export type Site = { folder: string } | { fault: "siteMissing" | "siteInvalid" | "siteLocal" };

/** The site's folder, from its address as people type or paste it: any of its pages will do. */
export function siteFrom(typed: string): Site {
  const text = typed.trim();
  if (!text) return { fault: "siteMissing" };
  const address = /^[a-z][a-z+-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  const url = parsed(address);
  if (!url || !/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.hostname))
    return { fault: "siteInvalid" };
  if (isLoopback(url)) return { fault: "siteLocal" };
  const path = url.pathname.replace(/\/([^/]*\.html|blindfold\.js)?$/, "");
  return { folder: `${url.origin}${path}/` };
}

// Storage may be blocked or full. The dialog then asks again on the next visit.
export function loadSite(): string {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function saveSite(typed: string): void {
  try {
    localStorage.setItem(KEY, typed);
  } catch {}
}
