/** The parts of a form, other than its text fields. */
export * from "./Choice";
export * from "./CodeForm";
export * from "./Correction";
export * from "./Covered";
export * from "./Start";
export * from "./submit";
export * from "./Tick";
