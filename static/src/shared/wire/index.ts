/** What a page knows of the party, and how it talks to the server. */
// This `Answer` replaces the generated one, since it can also say that none came.
export { type Answer, type CommandWithout, OFFLINE } from "./answer";
export * from "./connection";
export * from "./guests";
export * from "./hooks";
export * from "./sides";
export * from "./tokens";
export * from "./types";
