import type { SideIndex } from "./types";

export const SIDES: SideIndex[] = [0, 1];

export const other = (side: SideIndex): SideIndex => (side === 0 ? 1 : 0);
