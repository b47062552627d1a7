/** A face's drawing as plain shapes. party/paper/album makes the same ones for the PDF. */

import { redraw } from "../browser/redraw";
import type { Face } from "../wire";
import type Drawings from "./drawings.json";

export type Mood = keyof (typeof Drawings)["moods"];

/** A face is drawn on a square of this side. */
export const SIDE = 64;
const INK = "#2a221b";
const PAPER = "#fffaf0";
const FILLS = { paper: PAPER, light: PAPER, gold: "#f4bf45", ink: INK };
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

/** The attributes of each SVG path of a face, the hindmost first. */
export function shapesOf(face: Face, mood: Mood) {
  const drawings = loaded;
  const character = drawings?.characters[face.character];
  if (!drawings || !character) return [];
  const [colour, shade] = drawings.colours[face.colour] ?? [];
  const fills: Record<string, string | undefined> = { ...FILLS, colour, shade, patch: shade };
  const placed = (layers: string[][], x = 0, y = 0, mirror = 1) =>
    layers.map(([role = "", d]) => ({
      d,
      fill: fills[role] ?? "none",
      stroke: OUTLINED.includes(role) ? INK : undefined,
      transform: `matrix(${mirror} 0 0 1 ${x} ${y})`,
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
