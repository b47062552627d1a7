/** Turns a face into plain shapes, for an SVG or a canvas. party/paper/album does the same in PDF. */

import { redraw } from "../browser/redraw";
import type { Face } from "../wire/types";
import type Drawings from "./drawings.json";

export type Mood = keyof (typeof Drawings)["moods"];

interface Shape {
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

let loaded: typeof Drawings | undefined;
let isLoading = false;

/** The faces' drawings, or undefined until they arrive. The first call fetches them. */
export function useDrawings(): typeof Drawings | undefined {
  if (!loaded && !isLoading) load();
  return loaded;
}

async function load(): Promise<void> {
  isLoading = true;
  const { content } = document.querySelector("meta[name=drawings]") as HTMLMetaElement;
  // If the Wi-Fi has just dropped, the next face asks again.
  loaded = await fetch(content)
    .then((reply) => reply.json())
    .catch(() => undefined);
  isLoading = false;
  if (loaded) redraw();
}

export const colourOf = (face: Face): string => loaded?.colours[face.colour]?.[0] ?? GOLD;

export function shapesOf(face: Face, mood: Mood): Shape[] {
  const drawings = loaded;
  const character = drawings?.characters[face.character];
  if (!drawings || !character) return [];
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
