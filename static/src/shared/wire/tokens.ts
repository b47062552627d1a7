import { recall, remember, showAddress } from "../browser/storage";

const isToken = (text: string | null): text is string => /^[\w-]{22,64}$/.test(text ?? "");

/** Returns a random token. Plain HTTP has no `crypto.randomUUID`. */
export function newToken(): string {
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Tells the server which seats share this phone, since their owners must write in turn. */
export const DEVICE = newToken();

/** The tokens of the seats that this browser holds at a party. */
export const tokensAt = (code: string): string[] =>
  (recall(`seat:${code}`) ?? "").split(" ").filter(isToken);

/** The host's key, if this browser has been given it. It leaves the address bar at once. */
export function hostKey(): string | null {
  const given = location.hash.match(/[\w-]+/)?.[0] ?? null;
  if (isToken(given)) {
    showAddress(location.pathname);
    remember("host", given);
  }
  const key = recall("host");
  return isToken(key) ? key : null;
}

// A link that differs only in its key does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

/** The party's code in a text that is the code, or that holds its link. */
export function codeIn(text: string): string | null {
  const found = text.match(/^\W*([a-z]{4})\W*$/i) ?? text.match(/[^/]\/([a-z]{4})(?![\w-]|\.\w)/i);
  return found?.[1]?.toUpperCase() ?? null;
}

export const codeInAddress = (): string | null => codeIn(location.pathname);

/** A link to another of the host's pages, which needs the key again only if storage is blocked. */
export const withHostKey = (path: string): string =>
  history.state?.host ? `${path}#${history.state.host}` : path;
