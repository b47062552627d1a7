import type { Answer as Answered } from "./types";

/** The server's answer, or the page's own word that none came. */
export interface Answer extends Omit<Answered, "error"> {
  error?: Answered["error"] | "offline";
}

export const OFFLINE: Answer = { ok: false, error: "offline" };
