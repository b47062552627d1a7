/** The game's pieces: tiles, boxes and the bowl. */
export * from "./Bowl";
export * from "./Boxes";
export * from "./Confetti";
export * from "./Drawn";
export * from "./fillingIn";
export * from "./Logo";
export * from "./Tile";
export * from "./Tried";
