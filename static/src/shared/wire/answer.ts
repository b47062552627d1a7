import type { Answer as Answered, CommandOf, CommandType } from "./types";

/** The server's answer, or the page's own word that none came. */
export interface Answer extends Omit<Answered, "error"> {
  error?: Answered["error"] | "offline";
}

export const OFFLINE: Answer = { ok: false, error: "offline" };

/** A command of any of these types, still without the field that a control will fill in. */
export type CommandWithout<Type, Field extends string> = Type extends CommandType
  ? Omit<CommandOf<Type>, Field>
  : never;
