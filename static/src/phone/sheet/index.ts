/** The parts that a phone's screens share. */
export * from "./Cheers";
export * from "./dock";
export * from "./screen";
