/** The parts that the TV's scenes share. */
export * from "./Crowd";
export * from "./Heading";
export * from "./paging";
export * from "./StoryCard";
