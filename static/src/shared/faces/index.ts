/** The guests' faces, and what goes beside them. */

export * from "./drawing";
export * from "./Faces";
export * from "./moods";
export * from "./Portrait";
export * from "./Reactions";
export * from "./Score";
