/** Turns a face into plain shapes, for an SVG or a canvas. party/paper/album does the same in PDF. */

import type { Face } from "../wire/types";
import drawings from "./drawings.json";

export type Mood = keyof typeof drawings.moods;

export interface Shape {
  d: string;
  fill?: string;
  outlined: boolean;
  /** Where its origin is, and -1 if it is mirrored. */
  at: [x: number, y: number, turn: number];
}

/** A face is drawn on a square of this side. */
export const SIDE = 64;
export const OUTLINE = 2.5;
export const INK = "#2a221b";
export const PAPER = "#fffaf0";
export const GOLD = "#f4bf45";
const OUTLINED = ["colour", "shade", "paper", "gold", "line"];

export const colourOf = (face: Face): string => drawings.colours[face.colour]?.[0] ?? GOLD;

export function shapesOf(face: Face, mood: Mood): Shape[] {
  const character = drawings.characters[face.character];
  if (!character) return [];
  const [colour, shade] = drawings.colours[face.colour] ?? [];
  const fills: Record<string, string | undefined> = {
    colour,
    shade,
    patch: shade,
    paper: PAPER,
    light: PAPER,
    gold: GOLD,
    ink: INK,
  };
  const placed = (layers: string[][], x = 0, y = 0, turn = 1): Shape[] =>
    layers.map(([role = "", d = ""]) => ({
      d,
      fill: fills[role],
      outlined: OUTLINED.includes(role),
      at: [x, y, turn],
    }));
  const [x = 0, y = 0, spread = 0] = character.eyes;
  const { eye, mouth } = drawings.moods[mood];
  return [
    ...placed(character.layers),
    ...placed(eye, x - spread, y),
    ...placed(eye, x + spread, y, -1),
    ...(character.mouth ? placed(mouth, character.mouth[0], character.mouth[1]) : []),
  ];
}
